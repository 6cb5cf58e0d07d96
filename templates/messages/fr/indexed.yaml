many_degrees:
  text: une loi a plus de {limit} degrés de liberté
  hint: utilisez la loi normale, qui en est très proche
long_integer:
  text: un nombre à décomposer a plus de {limit} chiffres
  hint: utilisez un nombre plus petit
many_terms:
  text: une somme, un produit ou une récurrence demande plus de {limit} termes
  hint: utilisez un indice plus petit, ou une formule donnant le résultat
no_threshold:
  text: la condition de « first_index » est encore fausse après {limit} indices
  hint: changez les paramètres, ou ajoutez un `require` pour que le seuil soit toujours atteint
circular_term:
  text: un terme de « {name} » est défini à partir de lui-même ou d’un terme suivant
  hint: 'n’utilisez que des termes précédents, comme dans `{name}(n+1): 2*{name}(n) + 1`'
invalid_key:
  text: « {key} » n’est pas un terme d’une suite
  hint: écrivez `u(0)` pour un premier terme, et `u(n+1)` ou `u(n)` pour la relation
defined_twice:
  text: « {key} » est déjà défini
  hint: donnez une seule relation par suite, et chaque premier terme une seule fois
no_rule:
  text: la suite « {name} » n’a pas de relation
  hint: 'ajoutez une ligne comme `{name}(n+1): 2*{name}(n) + 1`'
no_first_term:
  text: la relation de « {name} » a besoin du terme {name}({index})
  hint: 'ajoutez une ligne comme `{name}({index}): 1`'
name_conflict:
  text: « {name} » est une suite, et aussi un paramètre, une grandeur ou une variable
  hint: renommez l’un des deux
term_expected:
  text: « {name} » est une suite, il lui faut donc un indice entre parenthèses
  hint: écrivez {name}(3) ou {name}(n) ; pour afficher un terme dans un texte, nommez-le sous `quantities`
sum_arguments:
  text: « {name} » prend une liste, ou bien une formule, son indice et deux bornes
  hint: écrivez {name}(x) ou {name}(k^2, k, 1, n), avec une lettre différente pour chaque indice
threshold_arguments:
  text: « {name} » prend une condition, son indice et, au besoin, l’indice de départ
  hint: écrivez {name}(u(n) > 100, n)
normal_distinct:
  text: un échantillon d’une loi normale ne peut pas être `distinct`
  hint: ajoutez un `require` comme length(unique(x)) == length(x)
normal_order:
  text: la moyenne ou l’écart type de « {name} » utilise « {other} », qui n’est pas encore tiré
  hint: n’utilisez que les paramètres de loi normale écrits plus haut
normal_deviation:
  text: l’écart type d’une loi normale est négatif
  hint: rendez-le positif pour toutes les valeurs des paramètres
normal_length:
  text: la moyenne ou l’écart type est une liste, mais pas de la longueur `length` du paramètre
  hint: donnez au paramètre la même valeur de `length` qu’à cette liste
summing:
  text: calculer cette somme
no_closed_form:
  text: aucune formule n’a été trouvée pour cette somme
  hint: écrivez vous-même sa valeur
no_general_term:
  text: le terme général de « {name} » n’est connu que pour une relation de la forme a*u(n) + b
  hint: écrivez vous-même sa formule
