exercise_file: exercise
sheet_file: "{name}-sheet"
