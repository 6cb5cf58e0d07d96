worksheets: Sujets
worksheets_help: 'Tous les sujets dans un seul PDF, à imprimer en recto verso : une page blanche complète chaque sujet s’il le faut. Chacun porte son code, ne les photocopiez donc pas.'
versions_help: Un exemplaire de chaque version, à photocopier.
open_worksheets: Ouvrir les sujets à imprimer
key: Corrigés
key_help: Les réponses et les étapes de chaque sujet. Ce document est pour vous seulement.
open_key: Ouvrir les corrigés
download: Télécharger
pages:
  text:
    one: '{count} page'
    other: '{count} pages'
no_pdf: Les PDF de cette évaluation ne sont pas encore faits.
make_pdf: Préparer les PDF
spares: Sujets sans nom
spares_help: Pour un nouvel élève ou un sujet perdu. Ils s’ajoutent à la fin du PDF, et les autres ne changent pas.
spare_count: Sujets en plus
add: Ajouter
source: Une erreur dans le sujet ?
source_help: 'Corrigez la feuille ou l’exercice, puis revenez ici : la mise à jour vous sera proposée.'
source_missing: La feuille d’origine a été déplacée ou renommée. Pour mettre les sujets à jour, indiquez laquelle c’est.
open_sheet: Ouvrir la feuille
sheet_changed: La feuille ou l’un de ses exercices a changé.
class_changed: La liste de la classe a changé.
update_help: Chaque élève garde ses nombres et ses réponses. Les notes sont recalculées.
update: Mettre à jour
update_job: Mise à jour des sujets
updated: les sujets et les corrigés sont à jour
added:
  text:
    one: '{count} sujet a été ajouté'
    other: '{count} sujets ont été ajoutés'
marks_changed:
  text:
    one: la mise à jour a modifié les points de {count} réponse ({labels})
    other: la mise à jour a modifié les points de {count} réponses ({labels})
needs_answers: 'rien n’a encore changé : la mise à jour attend votre réponse'
questions: Avant la mise à jour
same_person: '{new_student} est bien la même personne que {old_student}, et garde sa copie.'
other_person: S’il s’agit de deux personnes, mettez les deux dans la classe, sans identifiant ni adresse en commun.
points_changed: La question {label} passe de {old_maximum} à {new_maximum} point(s), et vous l’aviez notée à la main.
points_scale: 'Garder la proportion : {old_points}/{old_maximum} devient {scaled_points}/{new_maximum}'
points_keep: 'Garder les points : {old_points}/{old_maximum} devient {kept_points}/{new_maximum}'
