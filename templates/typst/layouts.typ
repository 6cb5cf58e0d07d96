<% from "text.typ" import rich %>
<% from "questions.typ" import area, ask, answer_space, cells, options %>

<% macro grade_box() %>
#table(columns: (8em, 1fr), rows: << 4 if cover.layout == "compact" else 5 >>em, stroke: 0.6pt,
  [#small[<< say("sheet.grade") >>]#place(right + bottom, text(1.2em)[\/ << cover.grade_scale >>])],
  small[<< say("sheet.comment") >>],
)
<% endmacro %>

<% macro compact_style() %>
#set page(margin: (bottom: 13mm))
#let standard-statement = statement
#let statement(body, ..arguments) = standard-statement(..arguments, {
  set text(0.91em)
  set par(leading: 0.52em)
  set table(inset: (y: 0.32em))
  body
})
<% endmacro %>

<# The scanner takes a table or a figure within 56 points below a field for handwriting. #>
<% macro compact_spacing(section) %>
#v(<% if section.statement | reject("Paragraph") | list %>2.1<% else %>1.1<% endif %>em, weak: true)
<% endmacro %>

<% macro ask_with_hint(question, hint) %>
#ask[<< question.label >>][<< say("points", count=question.points) >>][<< rich(question.ask) or "\u00a0" >><% if hint %>#h(0.7em, weak: true)#small(emph[<< hint >>])<% endif %>]
<% endmacro %>

<% macro answer_box(question) %><< area(question.label, "words" if question.field.wide else "number") >>(rect(width: 100%, height: 2.3em, stroke: 0.7pt))<% endmacro %>

<# The scanner needs 1.1em without print above and below a box, and 0.5em on either side. #>
<% macro compact_question(question, large_print) %>
<% set field, label = question.field, question.label %>
<% if field is Box and not field.wide and field.suffix | length < 2 and not large_print and question.ask is short_line %>
#block(above: 1.1em, below: 1.1em, breakable: false, grid(
  columns: (indent, 1fr, 0.8em, 10.8em, 0.5em, 1em, 4.5em),
  strong[<< label >>], [<< rich(question.ask) >>#linebreak()#small(emph[<< field.hint >>])], [],
  << answer_box(question) >>, [], box(height: 2.3em, align(horizon)[<< field.suffix >>]),
  align(right, small[<< say("points", count=question.points) >>]),
))
<% elif field is Box %>
<< ask(question) >>#under(breakable: false, above: 1em, below: 1.1em, grid(
  columns: (1fr, auto, <% if field.wide %>17<% else %>10.8<% endif %>em, <% if field.suffix | length > 1 %>auto<% elif field.wide %>1em<% else %>5.5em<% endif %>), column-gutter: 0.5em, align: (top, right + horizon, top, horizon),
  << area(label, "work", "left") >>(box(width: 100%, height: 2.3em)),
  small(emph[<< field.hint >>]), << answer_box(question) >>, [<< field.suffix >>],
))
<% elif field is Options %>
<< ask_with_hint(question, field.hint) >>#v(0.7em, weak: true)
<< options(field, label=label) >>
<% elif field is Lines %>
<< ask(question) >>#under(above: 0pt, breakable: false, stack(
  ..(<< area(label, "lines") >>(block(width: 100%, height: 2.05em, stroke: (bottom: dotted))),) * << field.count - 1 >>,
))
<% else %>
<< ask(question) >><< answer_space(field, label) >>
<% endif %>
<% endmacro %>

<# A table is kept, since its headings and given cells belong to the question. #>
<% macro statement_question(question) %>
<% set field = question.field %>
#[<% if field is not Options and field is not Grid %>#let ask = ask.with(sticky: false);<% endif %>
<% if field is Box %>
<< ask_with_hint(question, (field.hint ~ " " ~ (say("sheet.unit", unit=field.suffix) if field.suffix else "")) | trim) >>
<% elif field is Options %>
<< ask_with_hint(question, field.hint) >>
<% for option in field.options %>
#under(above: 0.6em, sticky: << "false" if loop.last else "true" >>, grid(columns: (1.5em, 1fr), strong[<< option.label >>], [<< rich(option.text) >>]))
<% endfor %>
<% elif field is Grid %>
<< ask_with_hint(question, field.hint) >>#under(breakable: false)[<< cells(field) >>]
<% else %>
<< ask_with_hint(question, "") >>
<% endif %>
]
<% endmacro %>
