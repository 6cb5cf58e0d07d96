# The account of how each row and column of an imported file was used.
one_student: 1 élève, {student}
students: '{count} élèves, de {first} à {last}'
answer_rows:
  text:
    one: '{count} ligne de réponses lue'
    other: '{count} lignes de réponses lues'
rejected_rows:
  text:
    one: '{summary}, {count} refusée'
    other: '{summary}, {count} refusées'
totals: '{table_count} fichiers ou tableaux lus ; lignes : {totals}'
total_student:
  text:
    one: '{count} élève'
    other: '{count} élèves'
total_answers: '{count} de réponses'
total_rejected:
  text:
    one: '{count} refusée'
    other: '{count} refusées'
total_ignored:
  text:
    one: '{count} ignorée ({reason})'
    other: '{count} ignorées ({reason})'
warning: 'attention : {message}'
used_columns: 'colonnes utilisées : {uses}'
ignored_columns: 'colonnes ignorées, {reason} : {items}'
ignored_rows: 'lignes ignorées, {reason} : {items}'
column: colonne {number}
row: ligne {line} ({text})
more_items: '{items} et {count} de plus'
more_notices: il en va de même pour {items}
use_copy: copie = {headers}
use_version: version = {headers}
use_id: identifiant = {headers}
use_email: adresse = {headers}
use_login: nom d’utilisateur = {headers}
use_name: nom = {headers}
use_last_name: nom de famille = {headers}
use_first_name: prénom = {headers}
use_section: section = {headers}
use_large_print: gros caractères = {headers}
use_timestamp: date = {headers}
use_state: état = {headers}
use_question: question = {headers}
use_answer: réponse = {headers}
use_points: points = {headers}
use_quiz_check: contrôle du test = {headers}
use_review: à vérifier = {headers}
reason_empty: vide
reason_unknown_header: en-tête non reconnu
reason_unknown_question: question inconnue
reason_not_needed: sans utilité ici
reason_platform_score: notes et commentaires de la plateforme
reason_other_person: concerne une autre personne
reason_duplicate: une autre colonne est lue à la place
reason_student_points: un fichier placé dans un zip ou un dossier ne peut pas donner de points
reason_student_timestamp: le tableau d’un élève ne peut pas fixer sa propre date
reason_internal: réservé à grader
reason_above_header: au-dessus de l’en-tête
reason_caption: titre, total ou pied de page
reason_no_identity: ni nom, ni identifiant, ni adresse
reason_platform_row: étudiant test de la plateforme
reason_no_answer: aucune réponse, donc copie non rendue
reason_absent: absence indiquée, donc copie non rendue
reason_unfinished: tentative non terminée
reason_unused_sheet: feuille non utilisée
reason_staff: un enseignant, pas un élève
unread_files:
  text:
    one: '{count} autre fichier non lu : {names}'
    other: '{count} autres fichiers non lus : {names}'
no_header: pas de ligne d’en-tête, la liste commence donc par l’élève {student}
partial_identity:
  text: '{student} n’a pas d’identifiant ou pas de nom, contrairement aux autres'
  hint: vérifiez qu’il s’agit d’un élève
inexact_id: l’identifiant {text} a été rapproché de {id} ({student})
unmatched_student: aucun élève ne correspond à « {text} » ; enregistré sur la copie {copy}
missing_columns: pas de colonne pour {labels}, en attente sauf réponse donnée ailleurs
unreadable_date: « {text} » n’est pas une date lisible, ces lignes comptent donc comme non datées
ambiguous_date:
  text: le jour et le mois sont peut-être inversés, les réponses de {copy} qui diffèrent sont donc à vérifier
  hint: écrivez les dates sous la forme 2027-03-09
spare_assigned: la copie de réserve {copy} appartient maintenant à {student}
missing_rows: n’a plus de ligne pour {copies}, dont les réponses précédentes sont conservées
moved_file: lu comme la nouvelle version de {path}, qui n’existe plus
