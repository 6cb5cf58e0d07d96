<% from "text.typ" import rich %>
<% include "style.typ" +%>
#set page(width: << ((plot | drawing).width + 12) | round | int >>pt, height: auto, margin: 6pt)
<< rich([plot]) >>
