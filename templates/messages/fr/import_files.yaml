# Errors of the files, zips, text tables and workbooks that are imported.
too_many_members:
  text: ce fichier contient plus de {maximum} fichiers
  hint: découpez-le en fichiers plus petits
unpacked_too_large:
  text: une fois décompressé, ce fichier dépasse {megabytes} Mo
  hint: découpez-le en fichiers plus petits
tables_too_large:
  text: ce zip contient trop de grands tableaux
  hint: retirez-en les plus gros fichiers, ou découpez-le en zips plus petits
results_file:
  text: ce fichier contient des résultats, pas des réponses
  hint: modifiez les notes à l’étape « Résultats »
  cli_hint: modifiez les notes avec `grader override`
damaged_zip:
  text: impossible de décompresser ce fichier
  hint: téléchargez-le de nouveau, sans mot de passe
no_answer_file:
  text: ne contient aucun fichier de réponses
  hint: donnez des tableaux de réponses, ou les fichiers enregistrés depuis les sujets
too_many_rows:
  text: ce fichier a plus de {maximum} lignes remplies
  hint: découpez-le en fichiers plus petits
too_many_lines:
  text: ce fichier a plus de {maximum} lignes
  hint: découpez-le en fichiers plus petits
too_many_cells:
  text: ce fichier a plus de {maximum} cellules
  hint: découpez-le en fichiers plus petits
unclosed_quote:
  text: un guillemet ouvert sur cette ligne n’est pas fermé à la fin de sa cellule
  hint: fermez-le ou supprimez-le
extra_cells:
  text: cette ligne a plus de cellules que l’en-tête
  hint: mettez entre guillemets toute valeur qui contient {separator!r}
split_number:
  text: une virgule décimale semble avoir coupé un nombre de cette ligne en deux cellules
  hint: écrivez-le entre guillemets, comme "{integer_part},{decimals}", ou avec un point
damaged_workbook:
  text: impossible de lire ce fichier comme un classeur
  hint: ouvrez-le, puis enregistrez-le en .xlsx ou en .csv, sans mot de passe
too_many_elements:
  text: ce classeur a trop de cellules remplies ou mises en forme
  hint: copiez seulement le tableau dans un nouveau classeur, ou découpez-le en fichiers plus petits
too_many_filled_cells:
  text: ce classeur a plus de {maximum} cellules remplies
  hint: copiez seulement le tableau dans un nouveau classeur, ou découpez-le en fichiers plus petits
too_many_characters:
  text: ce classeur contient plus de {maximum} caractères
  hint: copiez seulement le tableau dans un nouveau classeur, ou découpez-le en fichiers plus petits
extent_too_large:
  text: 'ce classeur s’étend sur plus de {maximum} cellules : la feuille « {sheet} » atteint la ligne {row} et la colonne {column}'
  hint: supprimez les cellules éloignées du tableau
