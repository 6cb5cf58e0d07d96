<% from "text.typ" import rich %>
<% from "questions.typ" import copy_and_page, whose, exercise, ask, solution %>
<% from "heads.typ" import heads, new_copy %>
<% include "style.typ" +%>
#set text(9.5pt)
#set page(margin: (x: 15mm, top: 23mm, bottom: 13mm), header-ascent: 4mm)
<% if summary %>
#set page(header: running-head[<< rich(cover.title) >>][<< say("key") >>][<< say("page") >> #context counter(page).display()])
#sheet-title[<< say("summary") >>]
#let answer(label, typed) = [#text(0.8em, label) #strong(typed)]
#let answers = grid.with(columns: (1fr,) * << summary.columns >>, row-gutter: 0.6em)
#text(8.5pt, table(
  columns: (auto, 30mm, 1fr), stroke: (x: none, y: 0.4pt), inset: (x: 0.4em, y: 0.55em),
  table.header(strong[<< say("copy") >>], strong[<< say("student") >>], strong[<< say("answers") >>]),
<% for row in summary.rows %>
  text(font: "DejaVu Sans Mono", size: 0.9em)[<< row.code >>], [<% if row.version %>#strong[<< say("version", number=row.version) >>] <% endif %><< row.student >>],
  table.cell(breakable: << "true" if row.answers | length > 40 * summary.columns else "false" >>, answers(<% for label, typed in row.answers %>answer("<< label >>", "<< typed >>"), <% endfor %>)),
<% endfor %>
))
<% endif %>
<< heads() >>
<% filter gathered %>
<% for paper in papers %>
#[
<% call new_copy() %>
#running-head(
  [<< rich(cover.title) >>],
  [<< say("key") >> #h(1em) #strong[<< paper.student >>]],
  [<< copy_and_page(paper) >>],
)
<% endcall %>
#sheet-title[<< say("key") >> · << whose(paper) >>]
<% for section in paper.sections %>
<< exercise(section) >>
<% for question in section.questions %>
<< ask(question) >><< solution(question) >>
<% endfor %>
<% endfor %>
]
<% endfor %>
<% endfilter %>
