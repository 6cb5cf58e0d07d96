no_variant:
  text: "aucune variante ne peut être tirée : {reason} (tirages concernés : {count} sur {total})"
  hint: "{hint}"
in_part: dans la question « {part} », {cause}
hint_constraint: assouplissez-la, ou élargissez les intervalles
hint_collision: "changez les intervalles, demandez plus de décimales, ou écrivez `allow_coincidences: true`"
hint_part: vérifiez ses formules et les intervalles

# Why a draw is rejected
failed_constraint: la condition « {condition} » de `require` n’est pas remplie
mistake_collision: l’erreur « {mistake} » donne la bonne réponse
degenerate_figure: une figure a des points confondus ou non définis
tied_centres: dans `nearest`, un point est à égale distance de ses deux centres les plus proches
undefined_answer: la réponse n’est pas définie
not_simple_fraction: la réponse n’est pas une fraction simple
rounds_to_zero: la réponse n’est pas nulle, mais serait arrondie à 0
no_right_choice: aucun choix n’est juste
several_right_choices: plusieurs choix sont justes
too_few_wrong_choices: il y a trop peu de choix faux différents pour afficher {count} choix
identical_choices: deux choix ont le même texte
impossible_form: la réponse ne peut pas être mise sous la forme « {form} »
too_complex: la réponse est trop compliquée pour être corrigée
undefined_member: l’une des valeurs n’est pas définie
too_many_members: il y a plus de {maximum} valeurs
close_members: deux valeurs sont trop proches pour être distinguées
in_cell: "{cause} pour la case « {formula} »"
undefined_given_cell: la case donnée « {formula} » n’est pas définie
empty_answer: la réponse est vide
answer_too_long: la réponse est trop longue pour être saisie
