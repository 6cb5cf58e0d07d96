retake: Préparer un rattrapage
new_class: Nouvelle classe
no_classes: Vous n’avez pas encore de classe. Partez de votre liste d’élèves, pour que chacun reçoive une copie à son nom.
unreadable: Liste à corriger
import_again: Déposez ce fichier comme une nouvelle classe pour voir comment il est lu, et le corriger.
student_count:
  text:
    one: "{count} élève"
    other: "{count} élèves"
assessment_count:
  text:
    one: "{count} évaluation"
    other: "{count} évaluations"
exercise_count:
  text:
    one: "{count} exercice"
    other: "{count} exercices"
from_file: À partir d’un fichier
drop_roster: Déposez votre liste d’élèves ici, ou cliquez pour la choisir
drop_hint: Un export de Pronote, de SIECLE, de Moodle, ou tout autre tableau
check_first: Vous verrez comment elle a été lue avant de l’enregistrer.
from_names: Ou collez les noms
paste_label: Un élève par ligne, ou des cellules copiées d’un tableur
continue: Continuer
check_list: Vérifier la liste
class_title: Nom de la classe
title_example: Par exemple, Seconde 3
table: Onglet du classeur
header_row: Ligne des titres de colonnes
no_header: Aucune
header_option: "Ligne {line} : {text}"
update_preview: Actualiser l’aperçu
create_class: Créer la classe
left_out_count:
  text:
    one: "{count} ligne écartée"
    other: "{count} lignes écartées"
draft_help: Vous pouvez changer le rôle de chaque colonne, corriger une cellule et cocher les lignes à garder.
doubtful_lines:
  text:
    one: "Vérifiez la ligne {lines} : c’est peut-être un titre, une remarque ou un doublon. Elle n’est gardée que si elle est cochée."
    other: "Vérifiez les lignes {lines} : ce sont peut-être des titres, des remarques ou des doublons. Seules les lignes cochées sont gardées."
row: Ligne
read_as: Élève lu
column: Colonne {number}
cell: Ligne {line}, colonne {number}
keep_row: Garder la ligne {line}
role_name: Nom complet
role_last_name: Nom de famille
role_first_name: Prénom
role_id: Identifiant
role_email: Courriel
role_large_print: Gros caractères
role_login: Nom d’utilisateur
role_section: Section
role_ignored: Ignorée
optional_id: Identifiant (facultatif)
optional_email: Courriel (facultatif)
reason_header: "Écartée : titres de colonnes"
reason_above_header: "Écartée : au-dessus des titres"
reason_caption: "Écartée : titre ou total"
reason_no_identity: Ni nom, ni identifiant, ni courriel
reason_platform_row: "Écartée : élève de test"
reason_staff: "Écartée : enseignant"
reason_unticked: Écartée
reason_doubtful: à vérifier
created:
  text:
    one: La classe est enregistrée, avec {count} élève.
    other: La classe est enregistrée, avec {count} élèves.
pages: Pages
tabs: Rubriques de la classe
tab_grades: Notes
tab_skills: Compétences
tab_students: Élèves
tab_settings: Réglages
new_assessment: Nouvelle évaluation
export_xlsx: Tableur
export_name: Notes {title}
no_assessments: Les notes apparaîtront ici dès que cette classe aura eu une évaluation.
student: Élève
assessment: Évaluation
grade: Note
average: Moyenne
class_average: Moyenne de la classe
out_of: sur {scale}
coefficient: Coefficient
coefficient_of: Coefficient de {title}
coefficient_set: Le coefficient est maintenant {coefficient}.
status_absent: absent
status_excused: dispensé
status_pending: en attente
provisional: "Provisoire : une copie reste à corriger"
average_rules: "Chaque note est ramenée sur {scale}, puis pondérée par son coefficient ; avec le coefficient 0, elle ne compte pas. « Absent », « dispensé » et « en attente » ne sont pas des zéros : la moyenne porte sur les autres notes, et * signale qu’une copie en attente la modifiera. Un tiret indique l’absence de copie, ou une évaluation à venir."
unmatched: Copies d’élèves qui ne sont pas dans la liste
unmatched_help: Elles ne comptent ici dans aucune moyenne. Si l’un d’eux est dans la classe sous un autre nom, indiquez lequel.
match_source: La copie de
match_target: est celle de
match: Valider
matched: Cette note compte maintenant pour {student}.
skill: Compétence
success: Points obtenus
class_success: Dans la classe
below_half: Élèves sous 50 %
count_of: "{count} sur {total}"
percent: "{value} %"
skill_rules: Les compétences les moins réussies viennent en premier. Toutes les questions corrigées comptent, quel que soit le coefficient, sauf celles qui sont annulées. Un exercice sans compétence apparaît sous son titre.
no_skills: La réussite par compétence apparaîtra ici dès que des copies auront été corrigées.
add_student: Ajouter
edit: Modifier
edit_named: Modifier {student}
remove: Retirer
remove_named: Retirer {student}
remove_from_class: Retirer de la classe
details: Informations
save: Enregistrer
edit_help: L’élève garde ses notes. Les copies déjà créées ne changent pas.
open_copy: Voir la copie
student_added: "{student} fait maintenant partie de la classe."
student_edited: Les informations de {student} sont enregistrées.
student_removed: "{student} ne fait plus partie de la classe. Ses copies sont conservées."
original_kept: Votre fichier d’origine est conservé sous le nom « {name} ».
rename: Renommer
renamed: La classe s’appelle maintenant « {title} ».
assessments: Évaluations de cette classe
unlink: Détacher de cette classe
unlinked: L’évaluation n’est plus rattachée à cette classe. Ses copies et ses notes sont conservées.
unlinked_assessments: Évaluations sans classe
link: Rattacher à cette classe
linked: L’évaluation est maintenant rattachée à cette classe.
delete: Supprimer la classe
delete_help: Supprimer la classe conserve ses évaluations, avec leurs copies et leurs notes.
deleted: La classe « {title} » est supprimée.
retake_help: Chaque élève reçoit une copie avec seulement les exercices qu’il a manqués, et d’autres valeurs. Elle est notée sur ses propres points. Sur la page de la classe, son coefficient vaut 0 tant que vous ne le changez pas.
retake_create: Préparer les sujets
retake_complete: Ajouter les sujets manquants
retake_open: Ouvrir le rattrapage
retake_exists: Cette évaluation a déjà un rattrapage. Les copies qu’il contient ne changeront pas.
retake_unnamed:
  text:
    one: "{count} copie n’appartient à aucun élève, et n’a donc pas de rattrapage."
    other: "{count} copies n’appartiennent à aucun élève, et n’ont donc pas de rattrapage."
retake_missed_title: Ont perdu des points
retake_missed_help: Ils refont chaque exercice où ils ont perdu des points. Les questions annulées ne comptent pas.
retake_absent_title: Absents
retake_absent_help: Ils reçoivent tout le sujet.
retake_complete_title: Ont tout réussi
retake_complete_help: Ils ne reçoivent pas de copie.
retake_excused_title: Dispensés
retake_excused_help: Ils ne reçoivent pas de copie.
retake_pending_title: Encore à corriger
retake_pending_help: Ils ne reçoivent pas de copie pour l’instant. Revenez ici après avoir corrigé leurs réponses, pour ajouter leurs copies.
retake_review: Corriger maintenant
retake_job: Préparation du rattrapage
retake_directory: Rattrapage {name}
retake_built:
  text:
    one: Le rattrapage est prêt, avec {count} nouvelle copie.
    other: Le rattrapage est prêt, avec {count} nouvelles copies.
