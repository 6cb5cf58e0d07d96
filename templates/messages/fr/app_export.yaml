unreleased: Les élèves ne voient ni corrigé ni note
release_help: Une fois les résultats publiés, chaque élève voit en ligne sa copie corrigée et les solutions, et les exercices s’ouvrent à l’entraînement. Pour rendre les copies sur papier, il suffit de les exporter.
release: Publier les résultats
release_question: Publier les résultats ? Les retirer ensuite n’effacera pas ce que les élèves auront vu.
release_closes: L’épreuve est encore ouverte. La publication y mettra fin pour tout le monde.
release_absent:
  text:
    one: '{count} élève n’a aucune réponse enregistrée : {names}.'
    other: '{count} élèves n’ont aucune réponse enregistrée : {names}.'
released_offline: Les liens ne fonctionnent que lorsque l’évaluation est ouverte à la classe, à l’étape « En ligne ».
withhold: Retirer les résultats
to_export: Exporter les notes et les copies
late:
  text:
    one: Les réponses en retard de {count} élève attendent votre décision.
    other: Les réponses en retard de {count} élèves attendent votre décision.
pending:
  text:
    one: '{count} réponse attend votre correction.'
    other: '{count} réponses attendent votre correction.'
pending_help: D’ici là, les élèves concernés n’ont pas de note.
nothing_collected: Il n’y a rien à exporter tant qu’aucune copie n’est ramassée.
feedback: Copies corrigées
feedback_help: Les réponses de l’élève, ses points, vos commentaires et les solutions, à imprimer ou à envoyer.
feedback_for: Pour
whole_class: Toute la classe
make_feedback: Préparer le PDF
feedback_job: Préparation des copies corrigées
feedback_ready: le PDF est prêt
feedback_expired:
  text: ce PDF n’est plus disponible
  hint: préparez-le de nouveau à l’étape « Exporter »
grades: Notes
grades_help: Un tableau pour vous, ou un fichier à importer dans votre plateforme.
file_grades_xlsx: Excel
file_grades_csv: CSV
file_moodle_csv: Moodle
file_canvas_csv: Canvas
all_files: Tous les fichiers
all_files_help: Les notes, le bilan et un PDF par élève, dans le dossier « {directory} ».
write_files: Enregistrer dans le dossier
results_job: Enregistrement des résultats
written: les fichiers sont dans {directory}
still_open:
  text: l’épreuve est encore ouverte en ligne
  hint: fermez-la d’abord
