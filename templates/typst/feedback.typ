<% from "text.typ" import rich %>
<% from "questions.typ" import copy_and_page, exercise, ask, solution %>
<% macro as_typed(lines) %>
<% for line in lines %>#typed(<% for piece in line | pieces %>"<< piece >>",<% endfor %>);<% if not loop.last %>#linebreak()<% endif %><% endfor %>
<% endmacro %>
<% set colours = {"correct": "1a7f37", "follow_through": "1a7f37", "partial": "b26a00", "mistake": "c0272d", "wrong": "c0272d"} %>
<% include "style.typ" +%>
#set text(10pt)
<% if paper.large_print %>
#show: large-print
<% endif %>
#set page(header: running-head[<< rich(cover.title) >>][#strong[<< paper.student >>]][<< copy_and_page(paper) >>])
#sheet-title[<< say("feedback.title") >> · << paper.student or paper.code >>]
<% if cover.details %>
#block[<< cover.details >>]
<% endif %>
#block(width: 100%, stroke: 0.8pt, inset: 0.8em)[
#text(1.3em, strong[<< grade >>])

<< total >>
]
<% for section in paper.sections %>
<< exercise(section) >>
<% for question in section.questions %>
<% set outcome = question.outcome %>
<< ask(question) >>
#verdict(rgb("<< colours.get(outcome.status, "777777") >>"))[
<% if outcome.drawing %>
<< say("feedback.your_answer") >> << rich(outcome.drawing) >>

<% elif outcome.typed %>
<< say("feedback.your_answer") >> << as_typed(outcome.typed) >>

<% endif %>
#strong[<< outcome.verdict >>] << rich(outcome.message) >>
<% if outcome.comment %>

#emph[<< say("feedback.comment") >>] << as_typed(outcome.comment) >>
<% endif %>
]
<< solution(question) >>
<% endfor %>
<% endfor %>
