too_few_choices:
  text: impossible d’afficher {show} choix sur {count}
  hint: ajoutez des choix, ou affichez-en moins
too_many_choices:
  text: il y a plus de {maximum} choix
  hint: "tirez-en quelques-uns avec `show: 4`"
undefined_expression:
  text: la réponse n’est pas définie
  hint: prenez d’autres valeurs
unknown_constant_variable:
  text: "`up_to_constant` désigne « {name} », qui n’est pas une variable"
  hint: écrivez vrai, ou le nom d’une variable
cell_asked_and_given:
  text: une case est à la fois demandée et donnée
  hint: gardez `answer` ou `given`
uneven_rows:
  text:
    one: la ligne {row} a {count} case, alors que la ligne 1 en a {expected}
    other: la ligne {row} a {count} cases, alors que la ligne 1 en a {expected}
  hint: écrivez '' pour une case vide, et mettez entre guillemets droits une formule qui contient une virgule
column_heading_count:
  text:
    one: "`columns` a {count} en-tête pour {expected} colonnes de cases"
    other: "`columns` a {count} en-têtes pour {expected} colonne(s) de cases"
  hint: donnez un en-tête par colonne ; le texte au-dessus des en-têtes de lignes se met dans `corner`
row_heading_count:
  text:
    one: "`rows` a {count} en-tête pour {expected} lignes de cases"
    other: "`rows` a {count} en-têtes pour {expected} ligne(s) de cases"
  hint: donnez un en-tête par ligne ; le texte au-dessus de ces en-têtes se met dans `corner`
corner_without_headings:
  text: "`corner` demande à la fois `rows` et `columns`"
  hint: ajoutez-les, ou supprimez `corner`
no_answer_cell:
  text: le tableau n’a aucune case à remplir
  hint: écrivez une formule dans une case au moins
