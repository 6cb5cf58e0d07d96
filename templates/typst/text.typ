<% macro inlines(items) %>
<% for item in items %>
<% if item is Text %><< item.text >>
<%- elif item is Math and item.display %>#align(center, fit(<< item.latex | math(true) >>))
<%- elif item is Math and item.latex is rigid %>#tall(<< item.latex | math >>)
<%- elif item is Math %><< item.latex | math >>
<%- elif item is Code %>#raw("<< item.text >>")
<%- elif item is Styled %>#<< "strong" if item.style == "strong" else "emph" >>[<< inlines(item.inlines) >>]
<%- else %>#linebreak()
<%- endif %>
<% endfor %>
<% endmacro %>

<% macro rich(blocks) %>
<% for block in blocks %>
<% if not loop.first %>#parbreak()<% endif %>
<% if block is CodeBlock %>#block(inset: (left: 1em), raw(block: true, "<% for line in block.lines %><< line >><% if not loop.last %>\n<% endif %><% endfor %>"))
<%- elif block is Paragraph %><< inlines(block.inlines) >>
<%- elif block is Listing %>
#<% if block.start is none %>list(<% else %>enum(start: << block.start >>, <% endif %>
<% for item in block.items %>[<< rich(item) >>], <% endfor %>)
<%- elif block is Plot %><% from "figures.typ" import plot %><< plot(block, inlines) >>
<%- elif block is Image %><% from "figures.typ" import image %><< image(block) >>
<%- elif block is DataTable %><% from "figures.typ" import data_table %><< data_table(block, inlines) >>
<%- else %><% from "tables.typ" import fitted_table %><< fitted_table(block, inlines) >>
<%- endif %>
<% endfor %>
<% endmacro %>
<% set rich = rich | memoize %>
