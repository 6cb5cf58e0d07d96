offline_title: Give the assessment online
offline_help: Students answer on a phone, a tablet or a computer on the same network as this one. They reach only their own copy.
firewall: If the firewall asks, allow Python. Leave grader running during the test.
put_online: Open to the classroom
take_offline: Take offline
offline_question: Some students are answering, and will no longer be able to save. Take the assessment offline?
not_online:
  text: the students’ links depend on the network
  hint: open the assessment to the classroom first
port_changed:
  text: the address has changed because another program uses port {port}, so slips that are already printed do not work
  hint: close that program and put the assessment online again, or print the slips again
no_links: Versions to photocopy cannot be answered online, which needs one worksheet for each student.
address: Address for the class
address_help: Each student scans their slip, or opens this address and types the end of their link. Click the code to project it.
other_addresses: 'Other addresses: {urls}'
local_only: These links work only on this computer, because grader was not opened to the classroom network.
qr_code: QR code of the link
slips: Slips to print
slips_help: Cut out the slips, and give each student only their own.
links: List of links
is_open: The test is open
is_closed: The test is closed
is_released: The results are released
released_help: With their link, each student sees their marked copy and can practise.
ends: Ends on {time}
close: Close now
reopen: Reopen
close_later: Set the closing time
extend: Extend or reopen their copy
remove_extra_time: Remove the extra time
minutes_left: Minutes left
minutes_more: Extra minutes
student: Student
class: Class
counts: 'Handed in: {handed_in}. In progress: {working}. Not started: {absent}.'
time_over_count: 'Time over: {count} (the saved answers count).'
spare: Spare worksheet
state: State
state_absent: Not started
state_working: 'In progress: {answered} of {questions}'
state_time_over: 'Time over: {answered} of {questions}'
state_handed_in: Handed in
state_late: Late answers only
state_recorded: Answers imported
late_answers: Late answers
late_help: They arrived after the copy was closed or handed in, and count only if you accept them.
late_times: Typed on {typed} according to the student’s device, received on {received}.
precise_time: '{at:%d/%m} at {at:%H:%M:%S}'
after_release: Received after the solutions were released.
counted_instead: 'answer that counts:'
blank_text: blank
accept: Accept
accept_all: Accept all
decline: Decline
history: History of the answers
history_help: Everything that the student’s devices sent, question by question, in the order in which it was typed.
question: Question
answer: Answer
typed: Typed on
revision_saved: Saved
revision_stale: Already replaced when it arrived
revision_late: Late
revision_accepted: Late, accepted
revision_declined: Late, declined
