stages: Étapes de l’évaluation
stage_print: Imprimer
stage_online: En ligne
stage_collect: Ramasser
stage_review: Corriger
stage_results: Résultats
stage_release: Publier
stage_export: Exporter
state_copies: {text: {one: "{count} sujet", other: "{count} sujets"}}
state_late: "{count} en retard"
state_open: ouverte
state_closed: fermée
state_offline: hors ligne
state_unread: {text: {one: "{count} page non lue", other: "{count} pages non lues"}}
state_collected: "{count} sur {total}"
state_pending: {text: {one: "{count} réponse", other: "{count} réponses"}}
state_reviewed: rien en attente
state_grades: {text: {one: "{count} note", other: "{count} notes"}}
state_released: publiés
state_unreleased: non publiés
state_exportable: notes et copies
state_no_export: rien encore
pages: Pages
state_running: après l’épreuve
