title: Copie corrigée
grade: "Note : {grade} / {out_of}"
grade_pending: Note en attente
no_grade: Cette copie n’est pas notée.
total: "Points obtenus : {points} sur {out_of}."
still_pending: {one: "Il reste à corriger la question {labels}.", other: "Il reste à corriger les questions {labels}."}
score: "{points} / {out_of}"
score_pending: "… / {out_of}"
score_cancelled: annulée
your_answer: "Votre réponse :"
your_choice: votre choix
right_choice: bonne réponse
comment: "Commentaire de l’enseignant :"
follow_through: Réponse acceptée.
partial: Réponse en partie juste.
review: En attente de correction.
cancelled: "Question annulée : elle ne compte pas dans la note."
read_as: "Lue par l’enseignant comme : {text}"
writing: Réponse manuscrite
