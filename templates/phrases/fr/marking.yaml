undefined: indéfini
none: aucune
hint_percent: En pourcentage.
hint_decimals: {one: "Arrondir à {count} décimale.", other: "Arrondir à {count} décimales."}
hint_whole: Arrondir à l'unité.
hint_absolute: "Tolérance : ±{amount}."
hint_relative: "Tolérance : ±{amount} % de la valeur."
hint_pick_one: Une seule réponse.
hint_pick_many: Une ou plusieurs réponses.
hint_significant: {one: "Arrondir à {count} chiffre significatif.", other: "Arrondir à {count} chiffres significatifs."}
hint_decimal: En écriture décimale.
hint_fraction: Sous forme de fraction irréductible.
hint_set: Séparer les valeurs par un point-virgule. S'il n'y en a pas, écrire « aucune ».
hint_case: Les majuscules comptent.
separator: "\u202f; "
row: ligne {number}
column: colonne {number}
cell: "Case « {name} » :"
also_accepted: "Également accepté : {words}."
accepted: "Accepté : {ranges}."
range: de {low} à {high}
divides_by_zero: "On ne peut pas diviser par zéro : cette valeur est indéfinie."
uses_undefined: Ce calcul utilise une valeur indéfinie ; son résultat l'est donc aussi.
out_of_domain: "Ce calcul n'a pas de résultat réel : cette valeur est indéfinie."

correct: Réponse juste.
follow_through: Raisonnement juste, mené à partir de vos résultats précédents.
rounded_early: Bon calcul, mais arrondi trop grossièrement.
cut_off: Bon calcul, mais le résultat est tronqué au lieu d'être arrondi.
percent_forgotten: Bon calcul, mais il manque le signe %.
proportion_in_percent_box: Bon calcul, mais un pourcentage était demandé.
undone: Bon calcul, mais il fallait le mener jusqu'au résultat.
unfinished: Le calcul n'est pas effectué, alors que le résultat était demandé.
not_decimal: Bonne valeur, mais une écriture décimale était demandée.
not_fraction: Bonne valeur, mais une fraction irréductible était demandée.
other_dimension: Cette unité ne mesure pas la grandeur demandée.
some_cells: Chaque case compte pour une part égale.
missing_values: Les valeurs données sont justes, mais il en manque.
stray_values: Les valeurs données ne sont pas toutes justes.
missing_choices: Les choix cochés sont justes, mais il en manque.
stray_choices: Les choix cochés ne sont pas tous justes.
wrong_case: Les majuscules et les minuscules ne sont pas les bonnes.
mistake: Réponse fausse.
wrong: Réponse fausse.
blank: Pas de réponse.
review_open: Cette réponse est corrigée par l'enseignant.
review_follow_through_limit: Cette réponse découle peut-être d'une réponse précédente, mais le calcul est trop long pour être vérifié automatiquement.
review_earlier: Cette réponse dépend d'une réponse précédente, qui reste à vérifier.
review_repeated: La même valeur est écrite dans toutes les cases de cet exercice.
review_several: On lit ici plusieurs réponses, alors qu'une seule est attendue.
review_mixed: Un entier suivi d'une fraction se lit de deux façons.
review_letters: Cette réponse contient des lettres qui ne se lisent pas comme un nombre.
review_syntax: Cette réponse ne se lit pas comme un nombre.
review_expression_letters: Cette réponse contient une lettre ou un mot qui n'est pas dans l'énoncé.
review_expression_syntax: Cette réponse ne se lit pas comme une expression.
review_equation: Cette réponse ne se lit pas comme une équation.
review_vector: Cette réponse ne se lit pas comme des composantes séparées par « ; ».
review_names: Cette réponse contient un mot qui n'est pas l'un des noms de l'énoncé.
review_ambiguous: Cette écriture se lit de deux façons.
review_disagree: Les membres de cette égalité n'ont pas la même valeur.
review_no_value: Ce calcul n'a pas de valeur.
review_date: Cette réponse est une date ; un tableur a sans doute transformé la fraction {detail}.
review_limit: Cette réponse est trop longue, ou ses nombres sont trop grands.
review_choice: Cette réponse ne désigne pas clairement l'un des choix proposés.
review_unit: L'unité de cette réponse n'est pas reconnue.
review_temperature: Cette réponse est juste pour un écart de température, et fausse pour une température.
review_base: Cette réponse ne se lit pas comme un nombre en base {detail}.
review_spreadsheet_digits: Un tableur a peut-être modifié les chiffres de cette réponse.
review_duration: Cette réponse ne se lit pas comme une durée avec ses unités.
review_restated: Cette réponse semble reprendre une valeur de l'énoncé sans la convertir.
review_sign: Cette réponse ne se lit pas comme un signe.
review_set_syntax: Cette réponse ne se lit pas comme un intervalle ou un ensemble de nombres.
review_set_reversed: Les bornes de cet intervalle ne sont pas dans l'ordre croissant.
review_set_and: Aucun nombre ne vérifie à la fois ces conditions ; une réunion s'écrit avec « ou », ou avec ∪.
review_table_syntax: Cette réponse ne se lit pas comme un tableau, dont les lignes sont séparées par |.
review_table_columns: Les lignes de ce tableau n'ont pas le même nombre de colonnes.
review_cells: Cette réponse ne se répartit pas dans les {detail} cases du tableau.
review_cell: Une case de ce tableau reste à vérifier.
review_spelling: Cette réponse diffère d'une bonne réponse par une lettre.
review_words: Cette réponse a des mots en commun avec une bonne réponse, sans lui être identique.
review_no_key: Avec ces valeurs, aucun des choix proposés n'est juste.
review_conflict: Plusieurs réponses différentes ont été rendues pour cette question.
review_points_conflict: Plusieurs notes différentes ont été saisies pour cette question.
teacher: Note attribuée par l'enseignant.
hint_scientific: En écriture scientifique.
not_scientific: Bonne valeur, mais l'écriture scientifique était demandée.
