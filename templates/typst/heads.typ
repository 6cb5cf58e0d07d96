<# Pages share one style, whose header reads the current copy from a state. With a style for each copy, Typst would reuse no layout. #>
<% macro heads() %>
#let copy-head = state("head", () => none)
#set page(header: context copy-head.get()())
<% endmacro %>

<# A second `context` inside the header's would cost Typst a third pass. #>
<% macro new_copy() %>
#pagebreak(weak: true)
#counter(page).update(1)
#copy-head.update(_ => () => [<< caller() | replace("#context ", "#") | safe >>])
#pagebreak(weak: true)
<% endmacro %>
