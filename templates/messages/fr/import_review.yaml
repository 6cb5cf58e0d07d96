# Notices of the questions that an import sent to review, one per review reason.
answer_or_points:
  text: '{copy}, {labels} : à vérifier, car la cellule peut être une réponse ou des points'
  hint: intitulez la colonne 1a (réponse) pour des réponses, ou 1a (points) pour des points
conflicting_columns:
  text: '{copy}, {labels} : à vérifier, car deux colonnes donnent des réponses différentes'
  hint: gardez une seule colonne
emptied_answer:
  text: '{copy}, {labels} : à vérifier, car la réponse a été retirée du fichier dont elle provenait'
  hint: donnez ses points à l’étape « Corriger »
  cli_hint: pour l’effacer, lancez `grader withdraw` sur la copie, puis importez de nouveau le fichier
emptied_points:
  text: '{copy}, {labels} : à vérifier, car les points ont été retirés du fichier dont ils provenaient'
  hint: saisissez les points
  cli_hint: saisissez les points, ou lancez `grader withdraw` sur la copie, puis importez de nouveau le fichier
invalid_points:
  text: '{copy}, {labels} : à vérifier, car les points n’ont pas pu être lus'
  hint: corrigez la cellule, puis importez de nouveau le fichier
moved_row:
  text: '{copy}, {labels} : à vérifier, car le fichier attribue maintenant cette ligne à un autre élève'
  hint: vérifiez à qui sont ces réponses
  cli_hint: si la première ligne était une erreur, lancez `grader withdraw` sur la copie
points_scale:
  text: '{copy}, {labels} : à vérifier, car les points ont été saisis sur un autre barème que celui de la question'
  hint: mettez l’en-tête et les points au barème du sujet
spreadsheet_error:
  text: '{copy}, {labels} : à vérifier, car la cellule contient une erreur de tableur'
  hint: saisissez la réponse comme du texte, puis importez de nouveau le fichier
uncached_formula:
  text: '{copy}, {labels} : à vérifier, car la cellule contient une formule dont le résultat n’est pas enregistré'
  hint: ouvrez le fichier dans un tableur, enregistrez-le, puis importez-le de nouveau
uncached_points:
  text: '{copy}, {labels} : à vérifier, car la cellule des points contient une formule dont le résultat n’est pas enregistré'
  hint: ouvrez le fichier dans un tableur, enregistrez-le, puis importez-le de nouveau
