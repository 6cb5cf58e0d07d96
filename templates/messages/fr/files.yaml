not_found:
  text: lecture impossible ({reason})
  hint: vérifiez le chemin
unreadable:
  text: lecture impossible ({reason})
  hint: fermez ce fichier s’il est ouvert dans un autre programme, et vérifiez ses droits d’accès
too_large:
  text: ce fichier dépasse {megabytes} Mo
  hint: découpez-le en fichiers plus petits
not_text:
  text: ce n’est pas un fichier texte
  hint: enregistrez-le en texte UTF-8
unwritable:
  text: écriture impossible ({reason}), donc rien n’a été modifié
  hint: fermez ce fichier s’il est ouvert, vérifiez qu’il reste de la place sur le disque, puis réessayez
reserved_name:
  text: Windows n’autorise pas le nom « {name} »
  hint: choisissez-en un autre, comme « {allowed_name} »
system_error:
  text: "{reason}"
  hint: vérifiez le chemin, ses droits d’accès et la place sur le disque
reason_enoent: fichier ou dossier introuvable
reason_eacces: accès refusé
reason_eisdir: c’est un dossier
reason_enotdir: ce n’est pas un dossier
reason_eexist: un fichier porte déjà ce nom
reason_enospc: le disque est plein
reason_erofs: le disque est en lecture seule
reason_other: "{description}"
