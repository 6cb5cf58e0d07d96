sheet: Answers
copy: Copy
student: Student
version: Version
points: "{label} (points)"
points_out_of: "{label} (points /{points})"
"true": "true"
"false": "false"
table_notation: "Type the cells to fill in, with ; between cells and | between rows.\nExample: 1; 2 | 3; 4"
sign_table_notation: "Type the values of x, then |, then the signs, with ; between cells. || is a double bar.\nExample: -inf; -2; 1; +inf | +; 0; -; ||; +"
variation_table_notation: "Type the rows with | between them, and ; between cells. / is a rising arrow, \\ a falling one and || a double bar.\nExample: -inf; 0; +inf | -; 0; + | +inf; \\; -4; /; +inf"
