id: Identifiant
name: Nom
email: Courriel
copy: Copie
version: Version
status: Statut
marked: corrigé
pending: à corriger
absent: absent
excused: dispensé
cancelled: annulée
total: Total
out_of: Sur
grade_on: "Note /{scale}"
to_review: À corriger
notes: Remarques
note_so_far: Total provisoire.
note_late: Des réponses en retard attendent votre décision sur la page de l’enseignant.
note_outdated: "Réponse modifiée depuis votre correction : {labels}."
note_set_aside: {one: "Copie écartée : {codes}.", other: "Copies écartées : {codes}."}
tab_grades: Notes
tab_answers: Réponses
moodle_id: Numéro d'identification
moodle_email: Adresse de courriel

report: Bilan de la classe
mean: Moyenne
median: Médiane
count_marked: Corrigés
count_pending: À corriger
count_absent: Absents
count_excused: Dispensés
nothing: Aucune copie ne compte pour l'instant.
more: "Et {count} de plus."
percent: "{value} %"
histogram: Répartition des notes
band: "De {low} à {high}, notes définitives : {marked}, provisoires : {pending}."
histogram_pending: Les copies hachurées restent à corriger. Placées selon les points déjà acquis, elles n'entrent ni dans la moyenne ni dans la médiane.
histogram_note: Une note à la limite de deux barres compte dans celle de droite. Les absents et les dispensés ne sont pas comptés.
questions: Questions
questions_note: >-
  La réussite est la part moyenne des points obtenus ; une réponse vide compte pour zéro, une réponse à
  corriger ne compte pas. La discrimination est la corrélation avec le reste de la copie : sous 0,2, la
  question départage peu les copies ; si elle est négative, vérifiez le corrigé. Il lui faut {fewest}
  réponses corrigées, de réussite inégale. Quand l'énoncé varie, celui d'une des copies est affiché.
question: Question
success: Réussite
discrimination: Discrimination
decided: Corrigées
blank: Vides
listed: Erreurs les plus fréquentes
listed_none: Personne n'a fait l'une des erreurs prévues par les exercices.
of_answers: {one: "sur {count} réponse", other: "sur {count} réponses"}
of_wrong: {one: "sur {count} erreur examinée", other: "sur {count} erreurs examinées"}
example: "Par exemple, copie {code} :"
unlisted: Erreurs récurrentes non prévues par les exercices
unlisted_none: Parmi les autres réponses fausses, aucune ressemblance ne se distingue du hasard.
unlisted_note: >-
  Ces réponses se ressemblent trop souvent pour que ce soit un hasard, mais le raisonnement indiqué
  reste une hypothèse. Jusqu'à {sample} réponses fausses sont examinées par question.
relation_part: "La réponse à la question {text}"
relation_quantity: "Une autre grandeur :"
relation_complement: Le complément à 1 de la bonne réponse
relation_opposite: L'opposé de la bonne réponse
relation_inverse: L'inverse de la bonne réponse
relation_times: "La bonne réponse multipliée par {text}"
relation_divided: "La bonne réponse divisée par {text}"
relation_formula: "Un autre calcul :"
relation_swap: "La bonne formule, avec deux valeurs échangées :"
relation_constant: "Le même nombre : {text}"
relation_choice: "Le même choix : {text}"
relation_no_choice: Aucun des choix
awaiting: {one: "{count} réponse attend votre correction.", other: "{count} réponses attendent votre correction."}
review: Réponses à corriger
review_note: Pour les noter, ouvrez cette évaluation dans l'application grader, à l'étape « Corriger ».
open_queue: Corriger
back: Retour aux résultats
worth: "sur {worth}"
student: Élève
typed: Réponse
more_pending: "Et {count} de plus : voir la colonne « À corriger » de grades.xlsx."
outdated_notice: {one: "{count} réponse a changé depuis votre correction.", other: "{count} réponses ont changé depuis votre correction."}
outdated: Corrections à confirmer
outdated_note: Ces réponses ont changé depuis que vous les avez notées. Vos points sont maintenus jusqu'à ce que vous les confirmiez ou les changiez dans l'application.
following: Copies dont tous les points viennent d'une erreur reportée
following_note: Aucune réponse de ces copies n'est juste. Leurs points récompensent une bonne méthode appliquée à leurs propres résultats faux.
not_in_moodle: Élèves ne figurant pas dans moodle.csv
not_in_moodle_note: Moodle ne pourrait pas les reconnaître par la colonne qui identifie les autres. Saisissez leurs notes à la main.
