<# An empty sign or variation table, with no columns. A sign table has room for the rows of factors.
   The scanner takes a tall bracket for handwriting, and expects 2.2em between the question and the
   first cell: hence the small headings and the space. #>
<% macro row(heading, height, link) %>
  text(0.85em)[<% if heading %><< heading | math >><% endif %>],
  table.cell(inset: 0pt, {
    for side in (top, bottom) { place(side + left, << link >>(box(width: 100%, height: 1pt))) }
    box(width: 100%, height: << height | string | safe >>em)
  }),
<% endmacro %>

<% macro table_frame(field, label, area) %>
#under(breakable: false)[#small(emph[<< field.hint >>])
#v(0.5em)
#table(columns: (<< 5 if field.variation_heading else 8 >>em, 1fr), align: center + horizon,
<% for heading, height in field.rows %><< row(heading, height, area(label, "cell", loop.index0)) >><% endfor %>
)]
<% endmacro %>
