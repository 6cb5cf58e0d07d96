# Results
report: Bilan de la classe
retake: Rattrapage
mean: Moyenne
median: Médiane
count_marked: Copies notées
count_pending: À corriger
count_absent: Absents
count_excused: Dispensés
status_pending: à corriger
status_absent: absent
status_excused: dispensé
status_unused: non utilisée
distribution: Répartition des notes
hatched: "hachures : notes provisoires"
histogram_bin: "De {low} à {high}, notes définitives : {final}, provisoires : {pending}"
no_results: Aucune copie n’est enregistrée. Déposez les copies, ou cliquez sur un élève pour noter la sienne à la main.
collect: Ramasser les copies
search: Chercher
search_student: Chercher un élève
no_match: Aucun élève ne correspond à cette recherche.
grid: Points par élève et par question
sort: Trier
student: Élève
grade_out_of: Note / {out_of}
copy_code: Copie {code}
not_on_copy: Cette question n’est pas sur sa copie
success: Réussite
percent: "{value} %"
pages: Pages
page_number: Page {number} sur {total}
previous_page: Page précédente
next_page: Page suivante
answer_correct: Juste
answer_follow_through: Juste après erreur
answer_partial: En partie
answer_mistake: Erreur connue
answer_wrong: Faux
answer_blank: Sans réponse
answer_review: À corriger
answer_outdated: À confirmer
answer_cancelled: Annulée
question: Question
cancel_for_class: Annuler une question pour toute la classe
cancel_help: "Une question annulée sort du barème : la note est calculée sur les autres questions."
cancel_for_all: Annuler pour toute la classe
restore_for_class: Rétablir pour toute la classe
cancelled_for_class: la question est annulée pour toute la classe
restored_for_class: la question est rétablie pour toute la classe
proposed_changes: {text: {one: "Cette version de grader modifierait {count} note déjà attribuée", other: "Cette version de grader modifierait {count} notes déjà attribuées"}}
proposed_help: Les notes actuelles restent valables tant que vous n’acceptez pas les nouvelles.
accept_marks: Accepter les nouvelles notes
marks_accepted: les nouvelles notes sont acceptées

# A student's copy
students: Élèves
previous_student: Élève précédent
next_student: Élève suivant
copy_shortcuts: Les flèches ← et → du clavier mènent à la même question chez l’élève précédent ou suivant. Échap quitte une case.
total: "Points : {points} sur {total}"
version: Sujet {number}
choose_version: "Sujet traité par cet élève :"
feedback_pdf: Copie corrigée (PDF)
superseded: "Cette copie ne compte pas dans la note de l’élève. Celle qui compte :"
other_copy: "Cet élève a rendu une autre copie, qui ne compte pas :"
late_answers: Des réponses arrivées en retard attendent votre décision.
no_answers: Aucune réponse n’est enregistrée. Saisissez-les pour que grader les corrige, ou donnez les points vous-même ci-dessous.
type_answers: Saisir les réponses
typing_help: Recopiez ce que l’élève a écrit. Une case vide vaut zéro ; une question rédigée laissée vide attendra vos points.
save_and_mark: Enregistrer et corriger
nothing_typed: aucune réponse n’est saisie ; remplissez au moins une case
changed_since:
  text: cela a été modifié de nouveau depuis
  hint: annulez d’abord la modification la plus récente
already_answered: des réponses sont déjà enregistrées sur cette copie ; revenez à la copie pour les voir
copy_actions: Dispenser l’élève, écarter ou attribuer la copie
excuse: Dispenser l’élève
unexcuse: Retirer la dispense
withdraw: Écarter les réponses
restore_copy: Rétablir les réponses écartées
assign_to: Attribuer cette copie à
assign: Attribuer
exercise: Exercice {number}
student_answer: Réponse de l’élève
handwriting: Réponse manuscrite
enlarge: Agrandir
on_paper: À lire sur la copie papier
read_by_teacher: "Vous avez lu :"
key: Corrigé
read_as: Lire comme
correct_reading: Corriger la lecture
mark_reading: Noter cette lecture
marked_by_teacher: Vous avez donné ces points.
conflicting_points: Plusieurs notes différentes ont été saisies pour cette question.
automatic_mark: "Correction automatique ({points}) :"
outdated: La réponse a changé depuis que vous l’avez notée. Redonnez les points pour les confirmer.
comment: Commentaire pour l’élève
points: Points
give_points: Donner {points}
reset: Retirer ma correction
cancel_question: Annuler la question
cancel_for_copy: Annuler pour cet élève
restore_question: Rétablir la question
done_points: les points de la question {label} sont enregistrés pour {name}
done_transcribe: la lecture de la question {label} est notée pour {name}
done_reset: votre correction de la question {label} est retirée pour {name}
done_cancel: la question {label} est annulée pour {name}
done_restore_question: la question {label} est rétablie pour {name}
done_excuse: la dispense est enregistrée pour {name}
done_unexcuse: la dispense est retirée pour {name}
done_withdraw: les réponses de {name} sont écartées
done_restore_copy: les réponses de {name} sont rétablies
done_assign: la copie {name} est attribuée
done_typing: les réponses de {name} sont enregistrées
history: Historique
history_override: "Question {label}, points donnés : {points}"
history_read: Question {label} lue comme
history_comment: Question {label}, commentaire
history_cancel: Question {label} annulée
history_excuse: Dispense
history_assign: Copie attribuée
history_withdraw: Réponses écartées
history_undone: décision retirée
source_online: Réponses saisies en ligne
source_scan: Page scannée
source_teacher: Réponses saisies par vous
source_file: Réponses lues dans {file}
typing_history: Voir tout ce que l’élève a tapé en ligne

# The review queue
questions_left: Questions à corriger
answers_left: {text: {one: "Il reste {count} réponse", other: "Il reste {count} réponses"}}
card_number: Réponse {number} sur {total}
same_answer: "Même réponse sur {count} copies :"
recorded: "Enregistré :"
and_others: {text: {one: "et {count} autre", other: "et {count} autres"}}
statement: Énoncé de l’exercice
give_none: Zéro
give_half: Moitié
give_all: Tout
skip: Passer
confirm_points: Ce nombre comptera comme des points. Appuyez encore sur Entrée pour confirmer. Si c’est ce que l’élève a écrit, tapez-le dans « Lire comme ».
all_reviewed: Plus aucune réponse n’attend votre correction.
nothing_to_review: Les réponses que grader ne peut pas noter seul apparaîtront ici, une fois les copies ramassées.
see_results: Voir les résultats

# Copied answers
similar: Réponses copiées
similar_help: grader cherche les copies dont les nombres faux sont justes pour une autre copie, plus souvent que le hasard ne l’explique. Aucune note ne change.
compare: Comparer les copies
comparison_done: la comparaison est terminée
no_similar: "Copies comparées : {count}. Aucune ressemblance ne se distingue du hasard, ce qui ne prouve pas que personne n’a copié."
similar_caution: C’est un indice, non une preuve. Un code mal saisi ou des feuilles échangées donnent le même résultat, et rien n’accuse l’élève de l’autre copie. Parlez à l’élève avant de conclure.
similar_pair: "{name} a des réponses qui sont justes pour {source}"
own_key: Son corrigé
other_key: L’autre corrigé
similar_evidence: Cela fait {count} de ses {wrong_count} nombres faux inexpliqués. Le hasard produit une telle paire dans au plus une classe honnête sur {odds} environ.
