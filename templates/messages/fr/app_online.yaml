offline_title: Faire passer l’évaluation en ligne
offline_help: Les élèves répondent sur un téléphone, une tablette ou un ordinateur relié au même réseau que celui-ci. Ils n’ont accès qu’à leur propre copie.
firewall: Si le pare-feu le demande, autorisez Python. Laissez grader ouvert pendant l’épreuve.
put_online: Ouvrir à la classe
take_offline: Mettre hors ligne
offline_question: Des élèves sont en train de répondre, et ne pourront plus enregistrer. Mettre l’évaluation hors ligne ?
not_online:
  text: les liens des élèves dépendent du réseau
  hint: ouvrez d’abord l’évaluation à la classe
port_changed:
  text: l’adresse a changé, car un autre programme occupe le port {port}, et les billets déjà imprimés ne fonctionnent pas
  hint: fermez ce programme puis remettez l’évaluation en ligne, ou réimprimez les billets
no_links: Des sujets à photocopier ne se passent pas en ligne ; il faut un sujet par élève.
address: Adresse pour la classe
address_help: Chaque élève scanne son billet, ou ouvre cette adresse et y recopie la fin de son lien. Cliquez sur le code pour le projeter.
other_addresses: 'Autres adresses : {urls}'
local_only: Ces liens ne fonctionnent que sur cet ordinateur, car grader n’a pas été ouvert au réseau de la classe.
qr_code: Code QR du lien
slips: Billets à imprimer
slips_help: Découpez les billets, et remettez à chaque élève le sien, et lui seul.
links: Liste des liens
is_open: L’épreuve est ouverte
is_closed: L’épreuve est fermée
is_released: Les résultats sont publiés
released_help: Avec son lien, chaque élève voit sa copie corrigée et peut s’entraîner.
ends: Fin le {time}
close: Fermer maintenant
reopen: Rouvrir
close_later: Programmer la fermeture
extend: Prolonger ou rouvrir sa copie
remove_extra_time: Retirer le temps en plus
minutes_left: Minutes restantes
minutes_more: Minutes en plus
student: Élève
class: Classe
counts: 'Copies rendues : {handed_in}. En cours : {working}. Pas commencées : {absent}.'
time_over_count: 'Temps écoulé : {count} (les réponses enregistrées comptent).'
spare: Sujet sans nom
state: État
state_absent: Pas commencée
state_working: 'En cours : {answered} sur {questions}'
state_time_over: 'Temps écoulé : {answered} sur {questions}'
state_handed_in: Rendue
state_late: Réponses en retard seulement
state_recorded: Réponses importées
late_answers: Réponses en retard
late_help: Elles sont arrivées après la fermeture ou la remise de la copie, et ne comptent que si vous les acceptez.
late_times: Saisie le {typed} d’après l’appareil de l’élève, reçue le {received}.
precise_time: '{at:%d/%m} à {at:%H:%M:%S}'
after_release: Reçue après la publication du corrigé.
counted_instead: 'réponse comptée :'
blank_text: vide
accept: Accepter
accept_all: Tout accepter
decline: Refuser
history: Historique des réponses
history_help: Tout ce que les appareils de l’élève ont envoyé, question par question, dans l’ordre de saisie.
question: Question
answer: Réponse
typed: Saisie le
revision_saved: Enregistrée
revision_stale: Déjà remplacée à son arrivée
revision_late: En retard
revision_accepted: En retard, acceptée
revision_declined: En retard, refusée
