#set document(title: "<< cover.title | plain >>", date: none)
#set page(paper: "a4", margin: (x: 18mm, top: 27mm, bottom: 16mm), header-ascent: 5mm)
#set text(font: "New Computer Modern", size: 11pt, lang: "<< cover.language >>")
#set par(leading: 0.6em, spacing: 0.8em)
#set table(stroke: 0.4pt, inset: (x: 0.7em, y: 0.45em))

// Plain text styles, boxes and blocks are set faster than `strong`, `emph` and `grid`.
#let strong = text.with(weight: "bold")
#let emph = text.with(style: "italic")

#let indent = 2.5em
#let dotted = (thickness: 0.5pt, dash: "dotted")
#let small = text.with(size: 0.85em)
// Adds vertical space for a formula that is higher than a line of text.
#let tall = text.with(top-edge: "bounds", bottom-edge: "bounds")
#let large-print(body) = {
  set text(18pt)
  set page(margin: (top: 35mm))
  body
}
#let copy-code = text.with(font: "DejaVu Sans Mono", weight: "bold")
#let version(body) = box(stroke: 0.8pt, inset: (x: 0.4em), outset: (y: 0.35em), text(1.2em, strong(body)))
// The title has a line to itself, since it may be long.
#let running-head(title, name, code) = block(width: 100%, stroke: (bottom: 0.4pt), inset: (bottom: 0.55em), {
  set text(0.45em + 4pt)
  set par(leading: 0.45em)
  block(below: 1em, title)
  // The small fraction leaves nearly all the room to a blank for the name.
  block(above: 1em, width: 100%, name + h(1.5em) + h(0.001fr) + box(code))
})
#let sheet-title(aside: none, body) = block(below: 1em, [#text(1.55em, strong(body))#h(1fr) #box(small(aside))])
#let exercise(number, title, points) = block(
  width: 100%, above: 1.7em, below: 0.7em, sticky: true, stroke: (bottom: 0.8pt), inset: (bottom: 0.4em, right: 5.5em),
  place(right + bottom, dx: 5.5em, small(points)) + text(1.1em, strong(number) + h(0.8em) + title),
)
// A tall statement kept with its first question would leave the previous page empty.
// Measuring lays it out twice, so a brief one is not measured.
#let statement(sticky: true, brief: false, body) = {
  let full-width-block = block.with(width: 100%, body)
  if brief { full-width-block(sticky: sticky) } else { context full-width-block(sticky: sticky and measure(body, width: 174mm).height < 90mm) }
}
#let ask(label, points, body, sticky: true) = block(width: 100%, above: 1.1em, sticky: sticky, inset: (left: indent, right: 4.5em), {
  place(right, dx: 4.5em, small(points))
  h(-indent)
  box(width: indent, strong(label))
  body
})
#let under = block.with(width: 100%, above: 0.7em, inset: (left: indent))
#let option(label, ticked: false, last: false, body) = block(
  width: 100%, above: 0.55em, sticky: not last, inset: (left: indent + 3em),
  {
    h(-3em)
    // The worksheet finds the square by its label, to learn where it is printed.
    [#box(width: 1.05em, height: 1.05em, baseline: 0.18em, stroke: 0.6pt, fill: if ticked { black })<square>]
    h(0.5em)
    box(width: 1.45em, strong(label))
    body
  },
)
#let working(body) = under(sticky: true, { set par(leading: 0.7em); tall(body) })
#let result(body) = box(stroke: 0.6pt, inset: (x: 0.4em), outset: (y: 0.3em), strong(body))
// Literal text, in pieces between which a line may break.
#let typed(..pieces) = pieces.pos().join(sym.zws)
#let verdict(colour, body) = under(block(width: 100%, stroke: (left: 0.2em + colour), inset: (left: 0.7em, y: 0.25em), body))
#let remarks(body) = under({ set text(0.85em); set par(leading: 0.5em, spacing: 0.55em); body })
// Shrinks a formula that is wider than the line and cannot wrap.
#let fit(body) = layout(region => {
  let width = measure(body).width
  if width > region.width { scale(region.width / width * 100%, reflow: true, box(width: width, body)) } else { body }
})
