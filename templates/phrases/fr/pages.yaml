name: "Nom :"
copy: Copie
student: Élève
page: page
exercise: Exercice {number}
points: {one: "{count} point", other: "{count} points"}
total: "Total : {points}"
how_to_answer: Sauf mention contraire, une seule réponse par cadre, et les fractions sont admises. Si une valeur n’existe pas, écrire « n’existe pas ».
answer_to: Réponse à la question {label}
blank_page: Page laissée blanche volontairement.
key: Corrigé
summary: Réponses de la classe
answers: Réponses
answer: "Réponse :"
expected: "Réponse attendue :"
model_answer: "Réponse possible :"
criterion: "Barème, {points} :"
pitfall: "Erreur prévue, {answer} :"
credit: "({percent} % des points)"
right: bonne réponse
version: Sujet {number}
save: Enregistrer mes réponses
how_to_hand_in: "Une fois le travail terminé, ce bouton enregistre le fichier {file} : c’est lui qu’il faut envoyer à l’enseignant, sans le modifier."
saved: "Le fichier {file} est dans vos téléchargements. Il reste à l’envoyer à l’enseignant : rien n’a été transmis."
changed: "Vos réponses ont changé : enregistrez-les à nouveau, et envoyez le fichier le plus récent."
kept: Ce navigateur garde vos réponses si vous fermez la page.
not_kept: "Ce navigateur ne garde pas vos réponses : ne fermez pas la page avant de les avoir enregistrées."
name_needed: Indiquez votre nom et votre prénom.
no_script: "Cette page ne peut pas enregistrer vos réponses ici : ouvrez-la dans un navigateur (Firefox, Chrome, Safari, Edge)."
merge_name: Nom
merge_email: Courriel
merge_id: Identifiant
merge_grade: Note
