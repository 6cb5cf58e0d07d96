started: "grader est ouvert à l’adresse {url}\nLaissez cette fenêtre ouverte pendant votre travail. Ctrl+C l’arrête."
icon_created: "Icône créée : {path}"
area_home: Accueil
area_library: Exercices
area_sheets: Feuilles
area_classes: Classes
area_assessments: Évaluations
navigation: Menu principal
skip_to_content: Aller au contenu
workspace: "Dossier : {name}"
notices: Notifications
enlarged_picture: Image agrandie
date: "{at:%d/%m/%Y}"
date_and_time: "{at:%d/%m/%Y} à {at:%H:%M}"

# Buttons
cancel: Annuler
close: Fermer
confirm: Confirmer
delete: Supprimer
open: Ouvrir
save: Enregistrer
undo: Annuler

undone: l’action a été annulée
cannot_undo: cette action ne peut plus être annulée ici
job_starting: Préparation
job_cancelled: "opération annulée : {title}"
secret: Code secret
login_help: Cette page est réservée à l’enseignant. Ouvrez l’adresse que grader a affichée au démarrage, ou saisissez le code secret qui la termine.
offline: grader ne répond plus. Relancez-le, puis utilisez la page qu’il ouvre.

error_title: Cette page ne peut pas être affichée
not_found:
  text: cet élément n’existe pas, ou il a été déplacé
  hint: retrouvez-le depuis le menu
too_large:
  text: ces fichiers sont trop volumineux
  hint: envoyez-en moins à la fois
bad_request:
  text: une valeur manque ou n’est pas valable
  hint: vérifiez le formulaire, ou rechargez la page
internal_error:
  text: grader a rencontré une erreur inattendue
  hint: rechargez la page pour voir ce qui a été enregistré ; la fenêtre où grader a démarré donne les détails
