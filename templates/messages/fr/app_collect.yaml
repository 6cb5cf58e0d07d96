drop: Déposez ici les copies numérisées ou les fichiers de réponses
drop_help: PDF, photos, tableurs, exports de formulaire ou archives zip. Vous pouvez aussi cliquer pour les choisir.
drop_help_no_scans: Tableurs, exports de formulaire ou archives zip. La lecture des copies numérisées n’est pas installée.
grid: Pas de scanner ?
grid_help: Saisissez les réponses ou les points dans la grille, puis déposez-la ici. Vous pouvez aussi cliquer sur un élève à l’étape « Résultats ».
download_grid: Télécharger la grille
job: Lecture des fichiers
totals: '{totals}'
total_recorded:
  text:
    one: '{count} fichier importé'
    other: '{count} fichiers importés'
total_partial:
  text:
    one: '{count} fichier importé en partie'
    other: '{count} fichiers importés en partie'
total_rejected:
  text:
    one: '{count} fichier non importé'
    other: '{count} fichiers non importés'
interrupted:
  text: la lecture a été interrompue
  hint: déposez ce fichier de nouveau
rows:
  text:
    one: '{count} ligne de réponses lue'
    other: '{count} lignes de réponses lues'
pages:
  text:
    one: '{count} page lue'
    other: '{count} pages lues'
blank_pages:
  text:
    one: '{count} page blanche'
    other: '{count} pages blanches'
repeated_pages:
  text:
    one: '{count} page était déjà enregistrée, et ne compte qu’une fois'
    other: '{count} pages étaient déjà enregistrées, et ne comptent qu’une fois'
account: Fichiers déposés
column_file: Fichier
column_status: État
column_details: Détail
whole_upload: Ensemble du dépôt
status_recorded: Importé
status_partial: Importé en partie
status_rejected: Non importé
status_blank: Vierge
total_blank:
  text:
    one: '{count} fichier vierge'
    other: '{count} fichiers vierges'
status_note: Remarque
absent:
  text:
    one: '{count} élève sans copie'
    other: '{count} élèves sans copie'
to_review: Corriger les réponses en attente
to_results: Voir les résultats
back: Revenir aux copies ramassées
missing_pages: Il manque des pages. Numérisez-les, puis déposez-les ici.
page_numbers:
  text:
    one: page {numbers}
    other: pages {numbers}
unread_pages:
  text:
    one: '{count} page sans code lisible'
    other: '{count} pages sans code lisible'
identify: Identifier
unread_help: Recopiez le code de la copie et le numéro imprimés en haut de cette page.
copy_code: Code de la copie
page_number: Numéro de page
discard: Ce n’est pas une page de copie
page_recorded: la page est enregistrée
page_discarded: la page est écartée
no_unread_page: Toutes les pages sont identifiées.
empty_boxes: Cadres jugés vides
empty_boxes_help: Un cadre jugé vide vaut zéro. Vérifiez d’un coup d’œil que rien n’y est écrit.
empty_help: Cochez ceux où quelque chose est écrit.
no_empty_boxes: Aucun cadre numérisé n’a été jugé vide.
review_checked: Corriger les cadres cochés
no_box_checked:
  text: aucun cadre n’est coché
  hint: s’ils sont tous vides, il n’y a rien à faire
more_messages: {text: {one: "{count} autre message", other: "{count} autres messages"}}
