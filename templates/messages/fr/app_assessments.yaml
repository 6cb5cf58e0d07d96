new: Nouvelle évaluation
empty_title: Aucune évaluation pour l’instant
empty_help: 'Choisissez une feuille et une classe : chaque élève reçoit un sujet avec ses propres nombres, sur papier ou en ligne.'
column_title: Évaluation
column_class: Classe
column_date: Créée le
column_state: État
column_collected: Copies reçues
late: Réponses en retard
state_print: À faire passer
state_online: Ouverte en ligne
state_collect: Pages à identifier
state_review:
  text:
    one: '{count} réponse à corriger'
    other: '{count} réponses à corriger'
state_results: Corrigée
state_export: Publiée
sheet: Feuille
own_sheets: Mes feuilles
bundled_sheets: Feuilles toutes prêtes
compose_sheet: Composer une feuille
add_class: Ajouter une classe
no_class: 'Sans classe : des sujets sans nom'
mode: Sujets
mode_copies: Un sujet différent par élève
mode_copies_help: Sur papier ou en ligne. Les copies numérisées sont reconnues toutes seules.
mode_versions: Quelques versions à photocopier
mode_versions_help: Sur papier seulement. Vous saisissez ensuite les réponses dans une grille.
copy_count: Nombre de sujets
version_count: Nombre de versions
create: Préparer les sujets
choose_sheet:
  text: cette feuille est introuvable
  hint: choisissez-en une dans la liste
build_job: Préparation des sujets
built:
  text:
    one: '{count} sujet est prêt'
    other: '{count} sujets sont prêts'
deleted: « {name} » est dans la corbeille
delete_busy:
  text: une opération est en cours, et peut avoir besoin de cette évaluation
  hint: attendez qu’elle se termine, ou annulez-la
delete_online:
  text: cette évaluation est en ligne
  hint: mettez-la hors ligne avant de la supprimer
no_sheet: Choisissez une feuille, ou composez-en une
