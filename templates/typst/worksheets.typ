<% from "text.typ" import rich %>
<% from "questions.typ" import copy_and_page, exercise, ask, answer_space %>
<% from "heads.typ" import heads, new_copy %>
<% from "layouts.typ" import grade_box, compact_style, compact_spacing, compact_question, statement_question %>
<% include "style.typ" +%>
<% if cover.layout == "compact" %>
<< compact_style() >>
<% endif %>
<< heads() >>
<% filter gathered %>
<% for paper in papers %>
#[
<% if paper.large_print %>
#show: large-print
<% endif %>
<% call new_copy() %>
<# This link requests the fiducials and the QR code, for which the header leaves space. #>
<% if cover.layout != "statement" %>
#place(link("grader:page/<< paper.code >>/<< paper.stem >>", box(width: 1pt, height: 1pt)))
<% endif %>
#pad(right: << 0 if cover.layout == "statement" else 17 >>mm, running-head(
  [<< rich(cover.title) >>],
  [<< say("name") >> <% if paper.student %>#strong[<< paper.student >>]<% else %>#box(width: 1fr, stroke: (bottom: dotted))<% endif %>],
  [<< copy_and_page(paper) >>],
))
<% endcall %>
#sheet-title(aside: [<< say("total", points=say("points", count=paper.points)) >>])[<< rich(cover.title) >>]
<< rich(cover.instructions) >>

<% if cover.grade_scale %>
<< grade_box() >>
<% endif %>
<% if paper is boxed and cover.layout != "statement" %>
#small[<< say("how_to_answer") >>]
<% endif %>

<% for section in paper.sections %>
<% if cover.layout == "compact" %>
<< compact_spacing(section) >>
<% endif %>
<< exercise(section) >>
<% for question in section.questions %>
<% if cover.layout == "compact" %>
<< compact_question(question, paper.large_print) >>
<% elif cover.layout == "statement" %>
<< statement_question(question) >>
<% else %>
<< ask(question) >><< answer_space(question.field, question.label) >>
<% endif %>
<% endfor %>
<% endfor %>
<% if not alone %>
<# Only a page added by this break gets the notice. #>
#set page(background: emph[<< say("blank_page") >>])
#pagebreak(weak: true, to: "odd")
<% endif %>
]
<% endfor %>
<% endfilter %>
