enter: Entrer
key: Clé personnelle
key_help: Ouvrez le lien personnel que vous avez reçu, ou recopiez-le ici. Le code imprimé sur un sujet n’ouvre rien.

read_as: "Lu comme :"
autosave: Vos réponses sont enregistrées au fur et à mesure.
saving: Enregistrement…
saved: Vos réponses sont enregistrées.
offline: Connexion perdue. Continuez, vos réponses sont gardées sur cet appareil et partiront à son retour.
offline_unkept: Connexion perdue. Continuez sans fermer cette page, vos réponses partiront à son retour.
late_status: "Arrivées en retard, non comptées : …. Voyez le détail en haut de la page."
late_tag: Arrivée en retard, non comptée
notice_late: Ces réponses sont arrivées en retard. Elles sont conservées, et compteront si l’enseignant les accepte.
notice_accepted: Ces réponses, arrivées en retard, ont été acceptées. Elles comptent.
notice_declined: Ces réponses, arrivées en retard, n’ont pas été acceptées.
counted_instead: "réponse comptée :"
blank_text: vide
hand_in: Rendre ma copie
hand_in_help: Vous ne pourrez plus la modifier.
receipt: "Copie rendue {when}. Votre reçu : {receipt}. La correction paraîtra sur cette page."
ends: Fin {when}.
closed_saved: L’épreuve est terminée. Les réponses enregistrées à temps seront corrigées.
no_script: Cette page a besoin de JavaScript pour enregistrer vos réponses.
loading: Chargement… Si ce message reste affiché, rechargez la page.

bad_request: Cette demande n’a pas été comprise. Rechargez la page.
unknown_link: Ce lien ne mène à rien. Vérifiez qu’il est complet.
too_long: "Une réponse est trop longue pour être enregistrée : raccourcissez-la."
too_fast: Trop de demandes à la fois. Patientez quelques secondes.
busy: Le serveur n’a pas pu traiter cette demande. Réessayez dans un instant.
unreachable: Le serveur ne répond pas ; rien n’a été pris en compte.
not_open: Cette épreuve n’est pas ouverte.
no_practice_yet: L’entraînement ouvrira quand les résultats seront publiés.

practice: Entraînement
practise: S’entraîner avec d’autres nombres
practice_help: Choisissez un exercice. Il est corrigé aussitôt, et rien n’est enregistré.
all_exercises: Tous les exercices
other_numbers: D’autres nombres
