# Why an imported answer is in review. The student may read these.
answer_or_points: Cette cellule peut être une réponse ou des points.
conflicting_columns: Deux colonnes donnent des réponses différentes à cette question.
emptied_answer: Cette réponse a été retirée du fichier dont elle provenait.
emptied_points: Les points de cette question ont été retirés du fichier dont ils provenaient.
invalid_points: Les points saisis pour cette question n'ont pas pu être lus.
moved_row: Le fichier dont provenait cette réponse l'attribue maintenant à un autre élève.
points_scale: Les points ont été saisis sur un autre barème que celui de la question.
spreadsheet_error: La cellule contient une erreur de tableur au lieu d'une réponse.
uncached_formula: La cellule contient une formule dont le résultat n'est pas enregistré dans le fichier.
uncached_points: La cellule des points contient une formule dont le résultat n'est pas enregistré dans le fichier.
