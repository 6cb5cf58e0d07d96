not_found:
  text: il n’y a pas de carnet de notes ici
  hint: indiquez le dossier où les sujets ont été créés
  cli_hint: indiquez le dossier créé par `grader build`
newer_format:
  text: ce carnet de notes est au format {version}, et cette version de grader s’arrête au format {supported_version}
  hint: installez une version plus récente de grader
locked:
  text: "le carnet de notes est occupé, et rien n’a été modifié ({reason})"
  hint: une autre commande grader l’utilise ; attendez qu’elle se termine
corrupt:
  text: "le carnet de notes est endommagé, et rien n’a été modifié ({reason})"
  hint: remplacez-le par une sauvegarde du dossier backups
unwritable:
  text: "le carnet de notes est inaccessible, et rien n’a été modifié ({reason})"
  hint: vérifiez qu’il reste de la place sur le disque et que le dossier n’est pas en lecture seule

# The registry of assessments
registry_inaccessible:
  text: le registre des devoirs est inaccessible ({reason})
  hint: vérifiez ses droits d’accès
registry_entry_corrupt:
  text: cette entrée du registre des devoirs est endommagée
  hint: supprimez-la, puis relancez la correction de chaque devoir non publié
  cli_hint: supprimez-la, puis lancez `grader grade` sur chaque devoir non publié
unreadable_for_practice:
  text: l’entraînement ne peut pas vérifier quels exercices ce devoir contient ({reason})
  hint: attendez la fin des autres commandes grader, ou restaurez une de ses sauvegardes
