undefined: undefined
none: none
hint_percent: As a percentage.
hint_decimals: {one: "Round to {count} decimal place.", other: "Round to {count} decimal places."}
hint_whole: Round to a whole number.
hint_absolute: "Tolerance: ±{amount}."
hint_relative: "Tolerance: ±{amount}% of the value."
hint_pick_one: Pick one.
hint_pick_many: Pick one or more.
hint_significant: {one: "Round to {count} significant figure.", other: "Round to {count} significant figures."}
hint_decimal: As a decimal.
hint_fraction: As a fraction in lowest terms.
hint_set: Separate the values with “;”. If there are none, write “none”.
hint_case: Capital letters count.
separator: "; "
row: row {number}
column: column {number}
cell: "Cell “{name}”:"
also_accepted: "Also accepted: {words}."
accepted: "Accepted: {ranges}."
range: "{low} to {high}"
divides_by_zero: Nothing can be divided by zero, so this value is undefined.
uses_undefined: This calculation uses an undefined value, so its result is undefined too.
out_of_domain: This calculation has no real result, so this value is undefined.

correct: Correct.
follow_through: The right method, applied to your own earlier results.
rounded_early: The right calculation, but rounded too coarsely.
cut_off: The right calculation, but cut off instead of rounded.
percent_forgotten: The right calculation, but the % sign is missing.
proportion_in_percent_box: The right calculation, but a percentage was asked for.
undone: The right calculation, but it had to be carried through to a result.
unfinished: The calculation is left undone, and the result was asked for.
not_decimal: The right value, but a decimal was asked for.
not_fraction: The right value, but a fraction in lowest terms was asked for.
other_dimension: This unit does not measure the quantity asked for.
some_cells: Each cell counts for an equal share.
missing_values: The values given are right, but some are missing.
stray_values: Not all the values given are right.
missing_choices: The choices ticked are right, but some are missing.
stray_choices: Not all the choices ticked are right.
wrong_case: The capital and small letters are not the right ones.
mistake: Not correct.
wrong: Not correct.
blank: No answer.
review_open: The teacher marks this answer.
review_follow_through_limit: This answer may follow from an earlier one, but the calculation is too long to check automatically.
review_earlier: This answer depends on an earlier one, which has yet to be checked.
review_repeated: The same value is written in every box of this exercise.
review_several: This reads as several answers, where one is expected.
review_mixed: A whole number followed by a fraction can be read in two ways.
review_letters: This answer holds letters that do not read as a number.
review_syntax: This answer does not read as a number.
review_expression_letters: This answer holds a letter or a word that is not in the question.
review_expression_syntax: This answer cannot be read as an expression.
review_equation: This answer cannot be read as an equation.
review_vector: This answer does not read as components separated by “;”.
review_names: This answer holds a word that is not one of the names in the question.
review_ambiguous: This can be read in two ways.
review_disagree: The sides of this equality do not have the same value.
review_no_value: This calculation has no value.
review_date: This answer is a date; a spreadsheet probably changed the fraction {detail}.
review_limit: This answer is too long, or its numbers are too large.
review_choice: This answer does not clearly name one of the choices.
review_unit: The unit of this answer is not recognised.
review_temperature: This is right for a difference of temperatures, and wrong for a temperature.
review_base: This answer does not read as a number in base {detail}.
review_spreadsheet_digits: A spreadsheet may have changed the digits of this answer.
review_duration: This answer does not read as a duration with its units.
review_restated: This answer seems to repeat a value of the question without converting it.
review_sign: This answer does not read as a sign.
review_set_syntax: This answer cannot be read as an interval or a set of numbers.
review_set_reversed: The endpoints of this interval are not in increasing order.
review_set_and: No number satisfies all these conditions; a union is written with “or”, or with ∪.
review_table_syntax: This answer cannot be read as a table, whose rows are separated by |.
review_table_columns: The rows of this table do not have the same number of columns.
review_cells: This answer does not split into the {detail} cells of the table.
review_cell: A cell of this table has yet to be checked.
review_spelling: This is one letter away from a right answer.
review_words: This shares words with a right answer, but is not the same.
review_no_key: With these values, none of the choices is right.
review_conflict: Several different answers were handed in for this question.
review_points_conflict: Several different marks were entered for this question.
teacher: Marked by the teacher.
hint_scientific: In scientific notation.
not_scientific: The right value, but scientific notation was asked for.
