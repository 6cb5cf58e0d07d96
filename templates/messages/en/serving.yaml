# The server
port_unavailable:
  text: port {port} cannot be opened ({reason})
  hint: stop the program that uses it, or choose another port
  cli_hint: stop the program that uses it, or give another --port
port_in_use: it is already in use
cannot_save: "answers cannot be saved for now: {reason}"
outdated_file_open:
  text: is now out of date
  hint: close it
results_not_written:
  text: every answer is saved, but the results are not written
  cli_hint: once that is put right, run `grader grade "{directory}"`
late_answers:
  text: "{copy}: late answers to {labels} are not counted"
  hint: accept or decline them under “Online”
  cli_hint: accept or decline them on the teacher's page of `grader serve "{directory}"`
still_running:
  text: the test is still running for {students}
  hint: close it and wait for any extra time, then release the results
  cli_hint: close it on the teacher's page of `grader serve`, and wait for any extra time

# The teacher's pages
already_released:
  text: the results are released
  hint: withhold them first
minutes_needed:
  text: the test is closed
  hint: to reopen this copy, give at least one minute
nothing_handed_in: no copy has been handed in yet
page_mismatch:
  text: this page does not fit that code and number
  hint: check them, or scan it again

# Practice
all_exercises_secret:
  text: every exercise belongs to an unreleased test
  hint: release that test once it is over, or practise on other exercises
  cli_hint: run `grader release DIR` once that test is over, or practise on other exercises
secret_unreleased: "{exercise} is left out: it is in {directory}, which is not released"
secret_missing: "{exercise} is left out: it is in {directory}, which was moved or deleted before its release"
secret_unreadable: "{exercise} is left out: it is in {directory}, which is locked or unreadable"
