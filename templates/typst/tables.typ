<% macro columns(widths, count) %><% if widths %>(<% for width in widths %><< width | string | safe >>em, <% endfor %>)<% else %><< count >><% endif %><% endmacro %>

<% macro segment_table(segment, has_header, inlines) %>
table(columns: << columns(segment.widths, segment.aligns | length) >>, align: (<% for side in segment.aligns %><< side >> + horizon, <% endfor %>),
<% for row in segment.rows %>
<% if has_header and loop.first %>
  table.header(<% for cell in row %>strong[<< inlines(cell.inlines) >>], <% endfor %>),
<% else %>
  <%+ for cell in row %><% if loop.first and not has_header %>strong<% endif %>[<< inlines(cell.inlines) >>], <% endfor +%>
<% endif %>
<% endfor %>
)
<%- endmacro %>

<# A long table is never shrunk, since it could then not continue on the next page. #>
<% macro segments(block, max_width, inlines) %>
<% for segment in block | wrapped(max_width) %>
align(center, block(breakable: << "true" if block is Table else "false" >>, << "fit" if segment.rows | length <= 12 else "" >>(<< segment_table(segment, block is Table, inlines) >>)))
<% endfor %>
<% endmacro %>

<# The widths, in ems, are those of a statement and of a question, in normal and in large print. #>
<% macro fitted_table(block, inlines) %>
<% set narrowest = block | wrapped(19) %>
<% if block is Table and narrowest == block | wrapped(43) and narrowest | length == 1 and not narrowest[0].widths %>
#align(center, << segment_table(narrowest[0], true, inlines) >>)
<%- else %>
#layout(region => {
<% for max_width, next_width in ((43, 36), (36, 26), (26, 19)) if block | wrapped(max_width) != block | wrapped(next_width) %>
if region.width >= << max_width >>em.to-absolute() {<< segments(block, max_width, inlines) >>} else <%+ endfor %>
{<< segments(block, 19, inlines) >>}})
<%- endif %>
<% endmacro %>
