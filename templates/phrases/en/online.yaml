enter: Enter
key: Personal key
key_help: Open the personal link that you were given, or copy it here. The code printed on a worksheet opens nothing.

read_as: "Read as:"
autosave: Your answers are saved as you go.
saving: Saving…
saved: Your answers are saved.
offline: Connection lost. Carry on; your answers are kept on this device and will be sent when it is back.
offline_unkept: Connection lost. Carry on without closing this page; your answers will be sent when it is back.
late_status: "Arrived late and not counted: …. See the top of the page for details."
late_tag: Arrived late, not counted
notice_late: These answers arrived late. They are stored, and will count if the teacher accepts them.
notice_accepted: These answers arrived late and were accepted. They count.
notice_declined: These answers arrived late and were not accepted.
counted_instead: "answer counted:"
blank_text: blank
hand_in: Hand in
hand_in_help: You will not be able to change your answers.
receipt: "Handed in {when}. Your receipt: {receipt}. Your marks will appear on this page."
ends: Ends {when}.
closed_saved: The test is over. The answers saved in time will be marked.
no_script: This page needs JavaScript to save your answers.
loading: Loading… If this message stays, reload the page.

bad_request: This request was not understood. Reload the page.
unknown_link: This link leads nowhere. Check that it is complete.
too_long: An answer is too long to be saved; shorten it.
too_fast: Too many requests at once. Wait a few seconds.
busy: The server could not deal with this request. Try again in a moment.
unreachable: The server does not answer; nothing was taken into account.
not_open: This test is not open.
no_practice_yet: Practice opens once the results are released.

practice: Practice
practise: Practise with other numbers
practice_help: Pick an exercise. It is marked at once, and nothing is stored.
all_exercises: All the exercises
other_numbers: Other numbers
