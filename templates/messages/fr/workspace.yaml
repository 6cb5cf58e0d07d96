outside:
  text: « {name} » n’est pas dans l’espace de travail
  hint: placez-le d’abord dans le dossier de l’espace de travail
changed_elsewhere:
  text: ce fichier a été modifié ailleurs, il n’a donc pas été écrasé
  hint: rechargez la page pour voir son contenu actuel
name_in_use:
  text: un autre fichier porte maintenant ce nom
  hint: renommez-le ou supprimez-le d’abord
