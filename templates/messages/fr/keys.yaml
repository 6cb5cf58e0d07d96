unknown:
  text: la clé « {key} » est inconnue
  hint: "choisissez parmi : {keys}"
misplaced:
  text: la clé « {key} » n’a pas sa place ici
  hint: supprimez-la, ou vérifiez `kind` et le décalage de la ligne
missing:
  text: il manque la clé « {key} »
  hint: "ajoutez `{key}: …`"
missing_item:
  text: il manque un élément à la liste de « {key} »
  hint: ajoutez-le
unknown_option:
  text: « {value} » n’est pas une valeur possible de « {key} »
  hint: "choisissez parmi : {options}"
expected_option:
  text: « {key} » attend un seul mot
  hint: "choisissez parmi : {options}"
expected_mapping:
  text: « {key} » n’a pas la forme attendue
  hint: "il faut des clés et des valeurs, comme `{example}: …`"
expected_mappings:
  text: un élément de « {key} » n’a pas la forme attendue
  hint: "il faut à chacun des clés et des valeurs, comme `- {example}: …`"
expected_named_entries:
  text: « {key} » n’a pas la forme attendue
  hint: "il faut des noms et des valeurs, comme `nom: valeur`"
expected_list:
  text: « {key} » n’a pas la forme attendue
  hint: il faut une liste, avec un tiret devant chaque élément
expected_integer:
  text: la valeur de « {key} » n’est pas un nombre entier
  hint: écrivez un entier en chiffres, comme 2
too_small:
  text: la valeur de « {key} » est trop petite
  hint: il faut au moins {limit}
too_large:
  text: la valeur de « {key} » est trop grande
  hint: il faut au plus {limit}
too_few_items:
  text: « {key} » a trop peu d’éléments
  hint: il en faut au moins {limit}
too_many_items:
  text: « {key} » a trop d’éléments
  hint: il en faut au plus {limit}
invalid:
  text: la valeur de « {key} » ne convient pas
  hint: comparez-la aux exemples du manuel
