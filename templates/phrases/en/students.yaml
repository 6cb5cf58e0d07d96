moment: "on {date} at {time}"
time_left: "Time left: {duration}"
ends_at: "ends at {time}"
blank: "Not answered:"
incomplete: "Half filled in:"
unreadable: "Cannot be read:"
press_again: Correct them, or press again to hand in as it is.
save_again: The file is saved as it is. If you complete your answers, save it again.
untick: To untick your choice, press it again.
keypad: Symbols
check: Check
check_question: Check question {label}
show_solution: Show the solution
try_again: Change your answer to try again.
