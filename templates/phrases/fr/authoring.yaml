exercise_file: exercice
sheet_file: "{name}-feuille"
