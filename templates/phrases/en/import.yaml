# Why an imported answer is in review. The student may read these.
answer_or_points: This cell could be either an answer or points.
conflicting_columns: Two columns give different answers to this question.
emptied_answer: This answer was removed from the file that it came from.
emptied_points: The points for this question were removed from the file that they came from.
invalid_points: The points entered for this question could not be read.
moved_row: The file that this answer came from now gives it to another student.
points_scale: The points were entered out of another maximum than the question's.
spreadsheet_error: The cell holds a spreadsheet error instead of an answer.
uncached_formula: The cell holds a formula whose result was not saved in the file.
uncached_points: The points cell holds a formula whose result was not saved in the file.
