incompatible_keys:
  text: '`{key}` ne peut pas accompagner `{other}`, dont la réponse est exacte'
  hint: retirez `{key}` ou `{other}`
duration_unit:
  text: '`form: duration` demande l''unité de temps dans laquelle `answer` est calculé'
  hint: 'ajoutez `unit: h`, `unit: min` ou `unit: s`'
duration_rounding:
  text: une durée s'arrondit à la seconde ou à la minute
  hint: 'écrivez `decimals: 0` pour la minute, ou aucune clé d''arrondi pour la seconde'
modulo_without_exact:
  text: '`modulo` ne s''applique qu''aux réponses exactes'
  hint: 'ajoutez `form: exact`, ou retirez `modulo`'
no_exact_form:
  text: la réponse n'a pas de forme exacte qu'un élève puisse écrire
  hint: retirez `form` pour demander une valeur arrondie
not_integer:
  text: la réponse n'est pas un entier d'au plus {bits} bits
  hint: modifiez `answer`, ou retirez `base`
duration_not_positive:
  text: la durée est nulle ou négative
cells_or_answer:
  text: un tableau demande soit `cells`, soit `answer`
  hint: listez ses lignes dans `cells`, ou donnez une matrice ou une liste dans `answer`
not_matrix:
  text: la clé `answer` de ce tableau n'est pas une matrice d'au plus {rows} lignes et {columns} colonnes
  hint: donnez une matrice, une liste, ou une liste de lignes de même longueur
mistakes_without_answer:
  text: '`mistakes` s''applique à un tableau qui a une clé `answer`'
  hint: 'donnez les siennes à une case, comme dans {{answer: a + b, mistakes: [...]}}'
cell_key:
  text: '`{key}` ne s''applique pas à cette case'
  hint: retirez cette clé, ou vérifiez `kind` et `answer` dans la case
lone_sign:
  text: un signe ne peut pas être la seule case à remplir, car un tiret seul compte comme une absence de réponse
  hint: 'demandez-le avec `kind: choice`'
simplifying:
  text: simplifier la réponse
