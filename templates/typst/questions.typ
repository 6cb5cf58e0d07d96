<% from "text.typ" import rich %>

<% macro copy_and_page(paper) %>
<% if paper.version %>#version[<< say("version", number=paper.version) >>]#h(1em)<% endif %>
<< say("copy") >> #copy-code[<< paper.code >>] · << say("page") >> #context counter(page).display()
<%- endmacro %>

<% macro whose(paper) %><< paper.student or (say("version", number=paper.version) if paper.version else paper.code) >><% endmacro %>

<% macro exercise(section) %>
#show: text.with(lang: "<< section.language >>")
<% filter shared %>
#exercise[<< say("exercise", number=section.number) >>][<< rich(section.title) >>][<< say("points", count=section.points) >>]
<% endfilter %>
<% if section.statement %>
<% filter shared %>
#statement(sticky: << "true" if section.statement | length < 8 else "false" >>, brief: << "true" if section.statement is brief else "false" >>)[<< rich(section.statement) >>]
<% endfilter %>
<% endif %>
<% endmacro %>

<% macro ask(question) %>
<% filter shared %>
#ask[<< question.label >>][<% if question.outcome %>#strong[<< question.outcome.score >>]<% else %><< say("points", count=question.points) >><% endif %>][<< rich(question.ask) or "\u00a0" >>]
<% endfilter %>
<% endmacro %>
<% set ask = ask | memoize %>

<# This link gives the position of a field for scanning. It is removed from the final PDF. #>
<% macro area(label, kind, name="") %>link.with("grader:<< kind >>/<< label >>/<< name >>")<% endmacro %>

<% macro options(field, ticked=(), outcome=none, label="") %>
<% for option in field.options %>
<% filter shared %>
#[<% if label %>#show <square>: << area(label, "tick", option.label) >>;<% endif %>#option(ticked: << "true" if option.label in ticked else "false" >>, last: << "true" if loop.last else "false" >>)[<< option.label >>][<< rich(option.text) >>
<%- if outcome and option.label in ticked %>#h(1em)#box(small(strong[<< say("feedback.right_choice") >>]))<% endif %>
<% if outcome and option.label in outcome.picked %>#h(1em)#box(small(emph[← << say("feedback.your_choice") >>]))<% endif %>]]
<% endfilter %>
<% endfor %>
<% endmacro %>

<% macro grid_table(segment, box_width, answers, label, typeset) %>
<% from "tables.typ" import columns %>
align(center, fit(<% if segment.is_matrix %>block(inset: (x: 0.9em, y: 0.4em), stroke: (x: 0.9pt), radius: 1.2em, <% endif %>table(
  columns: << columns(segment.widths, segment.rows[0].cells | length + (segment.rows[0].heading is not none)) >>, align: center + horizon,
<% for heading in segment.headings %>
  strong[<< rich(heading) >>],
<% endfor %>
<% for row in segment.rows %>
<% if row.heading is not none %>
  strong[<< rich(row.heading) >>],
<% endif %>
<% for cell in row.cells %>
<% if cell.index is none %>
  table.cell(fill: luma(238))[<< cell.text >>],
<% elif answers %>
  strong[<< rich(typeset[cell.index]) if typeset else answers[cell.index] >>],
<% else %>
  table.cell(inset: 0pt, {
    for side in (top, bottom) { place(side + left, << area(label, "cell", cell.index) >>(box(width: 100%, height: 1pt))) }
    box(width: << box_width | string | safe >>em, height: 2.2em)
  }),
<% endif %>
<% endfor %>
<% endfor %>
)<% if segment.is_matrix %>)<% endif %>))
<% endmacro %>

<# Without `answers`, the cells are empty boxes to write in. A table may shrink by a fifth before it is
   split: the widths, in ems, allow for that in normal and in large print. #>
<% macro cells(field, answers=(), label="", typeset=()) %>
<% set box_width = 10 if field.wide and field.rows[0].cells | length < 4 else 5.4 if field.rows[0].cells | length < 7 else 3.6 %>
<% set wide, narrow = field | grid_segments(53, box_width, answers), field | grid_segments(31, box_width, answers) %>
<% if wide == narrow and wide | length == 1 and field.rows | length <= 6 %>
#<< grid_table(wide[0], box_width, answers, label, typeset) >>
<% else %>
#layout(region => {
let tables = block(width: region.width, <% if wide != narrow %>if region.width >= 34em.to-absolute() {
<% for segment in wide %><< grid_table(segment, box_width, answers, label, typeset) >><% endfor %>
} else <% endif %>{
<% for segment in narrow %><< grid_table(segment, box_width, answers, label, typeset) >><% endfor %>
})
<# All the cells must be on one page, to be scanned. #>
let ratio = 200mm / measure(tables).height
if ratio < 1 { align(center, scale(ratio * 100%, reflow: true, tables)) } else { tables }
})
<% endif %>
<% endmacro %>

<% macro answer_space(field, label="") %>
<% if field is TableFrame %>
<% from "table_frame.typ" import table_frame %><< table_frame(field, label, area) >>
<% elif field is Box %>
<% filter shared %>
#under(breakable: false, above: 13mm, {
place(dy: 0.7em - 13mm, << area(label, "work", "above") >>(box(width: 100%, height: 12mm - 0.7em)))
grid(
  columns: (1fr, auto, <% if field.wide %>17<% else %>10.8<% endif %>em, << "auto" if field.suffix | length > 1 else "1em" >>), column-gutter: 0.5em, align: (top, right + horizon, top, horizon),
  << area(label, "work", "left") >>(box(width: 100%, height: 2.3em)),
  small(emph[<< field.hint >>]),
  << area(label, "words" if field.wide else "number") >>(rect(width: 100%, height: 2.3em, stroke: 0.7pt)),
  [<< field.suffix >>],
)})
<% endfilter %>
<% elif field is Grid %>
#under(breakable: false)[#small(emph[<< field.hint >>])
<< cells(field, label=label) >>]
<% elif field is Options %>
<% filter shared %>
#under(sticky: true, small(emph[<< field.hint >>]))
<% endfilter %>
<< options(field, label=label) >>
<% else %>
<% filter shared %>
#under(above: 0pt, breakable: << "true" if field.count > 20 else "false" >>, stack(
  ..(<< area(label, "lines") >>(block(width: 100%, height: 2.05em, stroke: (bottom: dotted))),) * << field.count >>,
))
<% endfilter %>
<% endif %>
<% endmacro %>
<% set answer_space = answer_space | memoize %>

<# A short line is one formula. In a longer one, a box keeps each member whole, so that the line wraps before a relation. #>
<% macro steps(lines) %>
<% for step in lines %>
<% if step.members or step.note %>
#working[
<%- if step.members and step.members | map("breadth") | sum <= 70 %>$<% for member in step.members %><< ("\\displaystyle " ~ member) | math | trim("$") | safe >><% endfor %>$
<%- else %>
<% for member in step.members | breakable %>
<% if member is rigid and member | breadth > 30 %>#box(fit(<< ("\\displaystyle " ~ member) | math >>))<% else %>#box(<< ("\\displaystyle " ~ member) | math >>)<% endif %>
<% if not loop.last %> <% endif %>
<% endfor %>
<% endif %>
<% if step.note %>#h(1em, weak: true)#small(emph[<< step.note >>])<% endif %>]
<% endif %>
<% if step.text or step.figure %>
#under[<< rich(step.text + step.figure) >>]
<% endif %>
<% endfor %>
<% endmacro %>

<# Typst lays out line breaks faster than paragraphs. #>
<% macro pitfall_label(pitfall) %>
<% set before, after = say_around("pitfall", "answer") %>
<% if pitfall.latex %><< before >><% if pitfall.latex is rigid %>#tall(<< pitfall.latex | math >>)<% else %><< pitfall.latex | math >><% endif %><< pitfall.suffix >><< after >>
<%- else %><< say("pitfall", answer=say("analysis.below") if pitfall.drawing else pitfall.answer) >>
<%- endif %>
<% endmacro %>

<% macro next_remark(text, last) %>
<% if not last %>#<< "linebreak" if text and text[-1] is Paragraph else "parbreak" >>()<% endif %>
<% endmacro %>

<% macro solution(question) %>
<% set key = question.key %>
<< steps(key.steps) >>
<% if question.field is Options %>
<< options(question.field, (key.typed or "").split(", "), question.outcome) >>
<% elif question.field is Grid %>
#under(breakable: false)[<< say("expected" if question.outcome else "answer") >>
<< cells(question.field, key.cells, typeset=key.typeset_cells) >>]
<% elif question.field is TableFrame %>
#under(breakable: false)[<< say("expected" if question.outcome else "answer") >>
<< rich(key.answer) >>]
<% elif question.field is Box %>
#under[<< say("expected" if question.outcome else "answer") >> #result[<< rich(key.answer) >>]#h(1em)#small[<< key.accepted >>]]
<% elif key.answer %>
<% filter shared %>
#under[#emph[<< say("model_answer") >>] << rich(key.answer) >>]
<% endfilter %>
<% endif %>
<% if question.solution %>
<% filter shared %>
#under[<< rich(question.solution) >>]
<% endfilter %>
<% endif %>
<% if key.pitfalls or key.rubric %>
<% filter shared %>
#remarks[
<% for pitfall in key.pitfalls %>
#emph[<< pitfall_label(pitfall) >>] << rich(pitfall.why) >><% if pitfall.credit %> << say("credit", percent=(pitfall.credit * 100) | round) >><% endif %><< rich(pitfall.drawing) >><< next_remark(pitfall.drawing or pitfall.why, loop.last and not key.rubric) >>
<%- endfor %>
<% for criterion in key.rubric %>
#emph[<< say("criterion", points=say("points", count=criterion.points)) >>] << rich(criterion.say) >><< next_remark(criterion.say, loop.last) >>
<%- endfor %>]
<% endfilter %>
<% endif %>
<% endmacro %>
