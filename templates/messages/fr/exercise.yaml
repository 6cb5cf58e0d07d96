file_not_found:
  text: le fichier « {name}.yaml » est introuvable
  hint: vérifiez le chemin
  cli_hint: vérifiez le chemin ; `grader list` énumère les fichiers fournis
unsupported_format:
  text: ce fichier est au format {version}, et non {supported_version}
  hint: installez une version plus récente de grader
is_a_sheet:
  text: ce fichier est une feuille, et non un exercice
  hint: indiquez l’un de ses exercices
unknown_kind:
  text: le type de question « {kind} » est inconnu
  hint: "choisissez parmi : {kinds}"

parameter_shape:
  text: ce paramètre ne dit pas comment tirer sa valeur
  hint: "écrivez {{min: 1, max: 9}} ou {{one_of: [2, 5]}}, ou déplacez une valeur fixe dans `quantities`"
list_option_without_length:
  text: "`distinct` et `sorted` ne valent que pour les listes"
  hint: ajoutez une longueur, avec `length`
too_few_distinct_values:
  text:
    one: il n’y a que {count} valeur distincte
    other: il n’y a que {count} valeurs distinctes
  hint: tirez une liste plus courte
step_not_positive:
  text: le pas n’est pas strictement positif
  hint: choisissez un pas comme 1 ou 0.05
empty_range:
  text: "l’intervalle est vide : min dépasse max"
  hint: échangez-les
case_names_differ:
  text: ce cas ne définit pas les mêmes noms que le premier ({names})
  hint: donnez les mêmes noms à tous les cas
duplicate_parameter:
  text: le paramètre « {name} » est tiré deux fois
  hint: renommez l’un des deux
unknown_parameter:
  text: « {name} » n’est pas un paramètre de {exercise}
  hint: "choisissez parmi : {names}"
no_parameters:
  text: « {name} » n’est pas un paramètre de {exercise}
  hint: cet exercice n’en a aucun
pinned_not_a_number:
  text: « {text} » n’est pas un nombre
  hint: écrivez par exemple 12, 0.5 ou 1/3
pinned_mapping:
  text: il y a des clés là où il faut une valeur
  hint: écrivez un nombre, un mot ou une liste

empty_within:
  text: l’intervalle `within` est vide
  hint: mettez la plus petite borne en premier
parameter_and_quantity:
  text: « {name} » est à la fois un paramètre et une quantité
  hint: renommez ou supprimez l’un des deux
variable_and_value:
  text: « {name} » est à la fois une variable et un paramètre ou une quantité
  hint: renommez l’un des deux
unknown_name:
  text: le nom « {name} » est inconnu
  hint: ajoutez-le dans `parameters` ou `quantities`
unknown_name_in_import:
  text: le nom « {name} », dont « {quantity} » a besoin, est inconnu
  hint: ajoutez-le dans `parameters` ou `quantities`
unknown_quantity:
  text: la quantité « {name} » est inconnue
  hint: seules les quantités acceptent des arguments nommés
unknown_function:
  text: la fonction « {name} » est inconnue
  hint: "choisissez parmi : {functions}"
not_a_function:
  text: « {name} » n’est pas une fonction
  hint: "écrivez {name} * (…) pour multiplier, ou nommez les arguments : {name}(x=1)"
too_few_arguments:
  text:
    one: « {name} » reçoit {count} argument
    other: « {name} » reçoit {count} arguments
  hint: il en faut au moins {limit}
too_many_arguments:
  text: « {name} » reçoit {count} arguments
  hint: il en faut au plus {limit}, et les décimaux s’écrivent avec un point
unused_argument:
  text: « {name} » n’utilise pas « {argument} »
  hint: supprimez cet argument
circular_definition:
  text: « {name} » dépend de sa propre valeur ({cycle})
  hint: modifiez l’une de ces formules
too_complex:
  text: les formules s’imbriquent sur plus de {max_depth} niveaux, ou produisent plus de {max_values} valeurs
  hint: simplifiez-les, et vérifiez qu’aucune quantité ne s’appelle elle-même

not_a_sheet:
  text: ce fichier est un exercice, et non une feuille
  hint: "écrivez une feuille avec `title` et `exercises: [NOM]`, et utilisez-la"
pick_too_many:
  text: impossible d’en tirer {pick_count} parmi {entry_count}
  hint: diminuez `pick`
value_in_sheet_text:
  text: le nom « {name} » est inconnu
  hint: les textes d’une feuille ne peuvent pas afficher de valeurs
