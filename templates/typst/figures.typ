<# A drawing's unit is 0.09em, and a centimetre is 2.6em, so that figures grow with the print,
   up to a height of 20 cm. #>
<% macro number(value) %><< value | string | safe >><% endmacro %>

<# Invisible text for screen readers. #>
<% macro alt(text) %>place(text(1pt, fill: luma(100%, 0%))[<< text >>])<% endmacro %>

<# Typst draws lines several times faster from SVG than from its own curves. #>
<% macro lines(drawing) %>
image(width: << number(drawing.width) >> * u, format: "svg", bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 << number(drawing.width) >> << number(drawing.height) >>' stroke-linejoin='round'>
<%- for shape in drawing.shapes %>
<path d='<< shape.outlines | traced("M%g %g", "L%g %g", "Z" if shape.closed else "") >>' fill='<% if shape.fill is none %>none<% else %>hsl(0,0%,<< shape.fill >>%)<% endif %>' stroke='hsl(0,0%,<< shape.ink >>%)' stroke-width='<< shape.weight >>' stroke-dasharray='<< shape.dashes | join(" ") or "none" >>'/>
<%- endfor %>
</svg>"))
<%- endmacro %>

<% macro canvas(drawing, inlines=none) %>
block({
  let tick(x, y, side, body) = place(side + bottom, dx: (x - << number(drawing.width) >> * if side == center { 1 / 2 } else { 1 }) * u, dy: (y - << number(drawing.height) >>) * u, body)
  let note(x, y, side, body) = place(top + left, dx: (x - 1000) * u, dy: (y - 100) * u, box(width: 2000 * u, height: 200 * u, align(side + horizon, box(width: if side == center { auto } else { 1000 * u }, align(if side == left { right } else { left }, body)))))
<% if drawing.picture %>
  place(image("/<< drawing.picture | attached >>", width: << number(drawing.width) >> * u))
<% endif %>
  << lines(drawing) >>
<% for label in drawing.rich_labels %>
  note(<< number(label.x) >>, << number(label.y) >>, << {"start": "right", "middle": "center", "end": "left"}[label.anchor] >>, [<< inlines(label.text.inlines) >>])
<% endfor %>
<% for label in drawing.labels %>
  tick(<< number(label.x) >>, << number(label.y) >>, << "right" if label.anchor == "end" else "center" >>, <% if label.turned %>rotate(-45deg, origin: right + bottom, "<< label.text >>")<% else %>"<< label.text >>"<% endif %>)
<% endfor %>
})
<%- endmacro %>

<% macro plot(block, inlines) %>
<% set drawing = block | drawing %>
#layout(region => {
let u = calc.min(0.09em.to-absolute(), region.width / << number(drawing.width) >>, 20cm / << number(drawing.height) >>)
align(center, block(width: << number(drawing.width) >> * u, breakable: false, {
set text(10 * u)
<< alt(block.alt) >>
stack(dir: ttb, spacing: 3 * u,
<% if drawing.y_title.inlines %>
align(left)[<< inlines(drawing.y_title.inlines) >>],
<% endif %>
align(left, << canvas(drawing, inlines) >>),
<% if drawing.x_title.inlines %>
[<< inlines(drawing.x_title.inlines) >>],
<% endif %>
<% if drawing.legend %>
pad(top: 3 * u)[<% for sample, label in drawing.legend %>#box(inset: (x: 0.5em))[#box(baseline: u, << lines(sample) >>) << inlines(label.inlines) >>] <% endfor %>],
<% endif %>
)}))})
<%- endmacro %>

<% macro image(block) %>
#layout(region => align(center, block(breakable: false, {
<< alt(block.alt) >>
image("/<< block.picture | attached >>", alt: "<< block.alt >>", width: calc.min(<< number((block.width * 2.6) | round(2)) >>em.to-absolute(), region.width))
})))
<%- endmacro %>

<% macro data_table(block, inlines) %>
<% from "tables.typ" import fitted_table %><< fitted_table(block, inlines) >>
<%- endmacro %>
