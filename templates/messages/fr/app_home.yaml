welcome: Bienvenue
introduction: Chaque élève reçoit ses propres nombres, et vous recevez le corrigé de chaque copie. Trois étapes suffisent.
step_class: Votre classe
step_class_help: Déposez la liste exportée de votre logiciel de vie scolaire, ou collez les noms.
step_class_action: Ajouter une classe
step_sheet: Votre feuille
step_sheet_help: Choisissez des exercices dans la bibliothèque, ou écrivez les vôtres.
step_sheet_action: Composer une feuille
step_print: Les sujets
step_print_help: Imprimez un sujet par élève avec son corrigé, ou faites répondre en ligne.
step_print_action: Préparer les sujets
sample: Essayer d’abord
sample_help: Une classe fictive de 14 élèves a déjà passé un contrôle. Vous pouvez tout y essayer, puis la supprimer.
sample_action: Créer la classe d’essai
sample_name: Classe d’essai
sample_job: Création de la classe d’essai
sample_ready: la classe d’essai est prête, avec quelques réponses à corriger
interrupted: Cette évaluation n’est plus en ligne depuis l’arrêt de grader. Les élèves ne peuvent ni ouvrir leur copie ni enregistrer leurs réponses.
resume: Remettre en ligne
stay_offline: Laisser hors ligne
tasks: À faire
no_task: Rien ne vous attend.
task_unreadable: Cette évaluation ne peut pas être lue
task_online: Les élèves peuvent répondre en ligne
task_late: {text: {one: "{count} élève a répondu en retard", other: "{count} élèves ont répondu en retard"}}
task_unread: {text: {one: "{count} page à identifier", other: "{count} pages à identifier"}}
task_review: {text: {one: "{count} réponse à corriger", other: "{count} réponses à corriger"}}
recent: Évaluations récentes
all_assessments: Toutes les évaluations
students: {text: {one: "{count} élève", other: "{count} élèves"}}
icon: Ouvrir grader d’un double clic
icon_help: Tout votre travail est enregistré dans le dossier {path}.
icon_action: Mettre une icône sur le bureau
icon_created: l’icône « {name} » est sur votre bureau
