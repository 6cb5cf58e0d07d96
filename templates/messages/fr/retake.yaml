built: {text: {one: "{count} nouvelle copie dans {directory}", other: "{count} nouvelles copies dans {directory}"}}
count_missed: "  refont les exercices où ils ont perdu des points : {count}"
count_absent: "  absents, refont tout le sujet : {count}"
count_complete: "  ont tout réussi, pas de copie : {count}"
count_excused: "  dispensés, pas de copie : {count}"
not_marked:
  text: aucune copie n’a été rendue, il n’y a donc encore rien à rattraper
  hint: enregistrez d’abord les réponses des élèves
nobody: aucun élève identifié n’a d’exercice à refaire
all_pending:
  text: les élèves qui pourraient avoir un rattrapage ont encore des réponses à corriger
  hint: corrigez-les d’abord
directory_in_use:
  text: ce dossier contient déjà une autre évaluation
  hint: choisissez un nouveau dossier pour le rattrapage
pending_students:
  text: "pas encore de copie pour ces élèves, qui ont des réponses à corriger : {students}"
  hint: corrigez-les, puis préparez de nouveau le rattrapage pour ajouter leurs copies
  cli_hint: corrigez-les, puis relancez la même commande pour ajouter leurs copies
unnamed_copies:
  text: "ces copies n’appartiennent à aucun élève, et n’ont donc pas de rattrapage : {codes}"
  hint: attribuez chacune à son élève, puis préparez de nouveau le rattrapage
same_values: "ces exercices n’ont pas d’autres valeurs à tirer, et sont donc redonnés tels quels : {exercises}"
templates_missing: ces modèles ne sont plus là ; le rattrapage utilise donc la mise en page habituelle
no_unnamed_copies:
  text: un rattrapage a des exercices propres à chaque élève, et ne peut donc avoir ni copies de réserve ni versions
  hint: réimprimez la copie d’un élève si elle est perdue
