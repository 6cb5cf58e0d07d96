warning: "attention : {message}"

missing_parameter:
  text: il manque {name}
  hint: voyez `{command} --help`
invalid_parameter:
  text: la valeur de {name} ne convient pas
  hint: "il faut : {expected}"
invalid_option:
  text: l’option {name} n’existe pas, ou il lui manque sa valeur
  hint: voyez `{command} --help`
invalid_arguments:
  text: il y a trop d’arguments
  hint: mettez entre guillemets droits un nom qui contient des espaces, et voyez `{command} --help`
unknown_command:
  text: la commande « {name} » n’existe pas
  hint: voyez `grader --help`
integer_between: un nombre entier de {minimum} à {maximum}
integer_from: un nombre entier au moins égal à {minimum}
backslash_before_quote:
  text: Windows lit mal un \ placé avant un guillemet fermant
  hint: retirez le \ à la fin du nom du dossier
value_without_name:
  text: « {argument} » ne donne aucune valeur
  hint: écrivez NOM=VALEUR sans espace, comme VP=60
points_or_undo:
  text: les points manquent, ou sont donnés avec --undo
  hint: donnez l’un ou l’autre
copy_and_page:
  text: --copy et --page vont ensemble
  hint: donnez les deux, tels qu’ils sont imprimés en haut de la page
invalid_url:
  text: « {url} » n’est pas l’adresse d’un site
  hint: écrivez-la comme https://tests.example.org
practice_on_assessment:
  text: ceci est un devoir
  hint: donnez une feuille à --practice ; un devoir propose l’entraînement une fois ses résultats publiés
no_network:
  text: cet ordinateur n’est relié à aucun réseau
  hint: connectez-le à celui de la classe, puis réessayez

scaffold_written: |-
  L’exercice {exercise} et sa feuille, {sheet}, sont créés. Modifiez-les dans un éditeur de texte. Ensuite :
    Le voir en l’écrivant : grader preview {exercise}
    Chercher les erreurs :  grader check {exercise}
    Créer les sujets :      grader build {sheet} --copies 30
preview_started: L’aperçu est à l’adresse {url} (Ctrl+C l’arrête)

demo_heading: "À ouvrir :"
demo_worksheets: un sujet différent pour chaque élève
demo_key: les réponses de la classe en un tableau, puis les corrigés détaillés
demo_answers: ce que les élèves simulés ont saisi
demo_scans: deux d’entre eux ont répondu sur papier, et ont été lus sur ces pages
demo_grades: leurs notes
demo_report: les erreurs les plus fréquentes, et ce qui vous reste à corriger
demo_feedback: une copie corrigée pour chaque élève
built: |-
  Copies : {copy_count}, dont {new_count} nouvelle(s) (graine {seed})
  À distribuer : {students_directory}
  À conserver :  {teacher_directory}
summary: |-
  Copies rendues : {copy_count}
  Élèves :   {statuses}
  Réponses : {verdicts}
results_directory: "Résultats : {directory}"
export_limitations: "{exercise} sera corrigé autrement dans {platform} :"
list_item: "  - {item}"
exported: "À importer : {path}"

tally: "{name} ({count})"
status_marked: corrigés
status_pending: à corriger
status_absent: absents
status_excused: dispensés
verdict_correct: juste
verdict_follow_through: cohérente
verdict_partial: en partie juste
verdict_mistake: erreur prévue
verdict_wrong: fausse
verdict_blank: vide
verdict_review: à corriger
cancelled: annulée
version: version {version}
change_count: "Notes modifiées : {count}"
change: "  {copy}, {label} : {before} → {after}"
proposed_changes:
  text:
    one: cette version de grader modifierait une note enregistrée
    other: cette version de grader modifierait {count} notes enregistrées
  hint: rien ne change tant que vous ne lancez pas `grader accept`

excused: "Dispense enregistrée pour {student}"
unexcused: "Dispense retirée pour {student}"
withdrawn: Les réponses enregistrées sur {code} ne comptent plus
restored: Les réponses enregistrées sur {code} comptent de nouveau
assigned: "{code} est désormais la copie de {student} ; pour l’imprimer à ce nom, relancez `grader build`"
released: "{directory} est publié : les copies corrigées et l’entraînement sont accessibles"
released_deleted: "{directory} n’existe plus ; ses exercices peuvent servir à l’entraînement"
withheld: "{directory} est de nouveau secret ; la saisie en ligne reste fermée"

explain_copy: "Copie {code} : {student}"
explain_unassigned_copy: "Copie {code} : sans élève"
explain_total: "Points : {points} sur {max_points}"
explain_not_submitted: Copie non rendue
explain_reworded: "Reformulé le {date} : {text}"
explain_answer: Réponse « {answer} » ({details})
explain_points: "Points donnés à la main : {points} ({details})"
explain_online: en ligne
timestamp: "{at:%d/%m/%Y} à {at:%H:%M:%S}"
explain_dated: en date du {date}
explain_receipt: reçu {receipt}
explain_recorded: enregistrement du {date}
explain_rule: "Règle appliquée : {verdict} ({rule}). {feedback}"
explain_proposed: "Cette version donnerait : {verdict} ({rule})."
explain_outdated: La réponse a changé depuis votre note.
explain_mark: "Note : {mark}"
decision: "{action}, le {date}"
decision_comment: "{decision} « {comment} »"
decision_undone: "{decision}, décision retirée le {date}"
action_override: Note fixée à {points}
action_read: Lecture
action_comment: Commentaire
action_cancel: Annulation
action_excuse: Dispense
action_assign: Attribution
action_withdraw: Réponses écartées
action_close: Fermeture fixée au {value}
action_open: Ouverture sans limite
action_extend: Prolongation de {value} minutes
action_release: Publication

student_urls: "Élèves :     {urls}"
url_separator: "  ou  "
practice_started: Ctrl+C arrête le serveur.
classroom_started: |-
  Enseignant : {url}
  Le lien personnel de chaque élève est sur votre page. Ctrl+C arrête le serveur.

missing_pages:
  text:
    one: "{copy} : il manque la page {pages}"
    other: "{copy} : il manque les pages {pages}"
  hint: ces questions restent à corriger tant qu’elles ne sont pas numérisées
page_counts: "Pages : lues ({read}), déjà vues ({repeated}), blanches ({blank}), écartées ({rejected})"
scan_next_step: |-
  Cases jugées vides : {count}
  Pour corriger le reste et y jeter un œil : grader serve "{directory}"

nothing_to_compare: "Rien à comparer : aucun exercice ne demande de nombres qui diffèrent d’une copie à l’autre."
comparison: |-
  Copies comparées : {copy_count}
  Paires que le hasard n’explique pas : {match_count}
match: "{copy} a des réponses qui sont justes pour {source}"
match_answer: "  {label:4} réponse {answer} ; son corrigé {own_key} ; l’autre corrigé {source_key}"
match_evidence: |2-
    Cela fait {count} de ses {wrong_count} nombres faux inexpliqués.
    Le hasard produit une telle paire dans au plus une classe honnête sur {odds} environ.
match_caution: |-
  C’est un indice, non une preuve, et aucune note n’a changé. Un code de copie mal saisi, une erreur de
  version ou des feuilles échangées donnent le même résultat, et rien n’accuse l’élève de l’autre copie.
  Consultez `grader explain`, et parlez à l’élève avant de conclure.
no_match: Cela ne prouve pas que personne n’a copié.
