# Any figure
no_content:
  text: this figure has no content
  hint: give it one of {types}
name_conflict:
  text: "'{name}' is both a figure and a value"
  hint: rename one
not_shown:
  text: the figure '{name}' is not shown
  hint: write << {name} >> in a text
in_title:
  text: a title cannot hold a figure
  hint: move it
not_a_block:
  text: a figure stands inside math, emphasis, code or a table
  hint: put it on a line of its own, with an empty line before it
empty_alt:
  text: "`alt` is empty"
  hint: say what the figure shows, for those who cannot see it
text_too_long:
  text: a figure's text must be one paragraph of {limit} letters at most
  hint: shorten it
not_values:
  text: these are not values
  hint: write a formula, or a list such as [1, 2, 3]
value_count:
  text: this list has {count} items
  hint: give it from 1 to {limit}

# Plots
layer_kind_count:
  text: a layer must draw exactly one thing
  hint: give it one of {kinds}, and start each layer with a dash
incompatible_key:
  text: "`{key}` does not go with `{kind}`"
  hint: remove it
histogram_without_edges:
  text: the histogram has no classes
  hint: "add `edges: [0, 5, 10, 15, 20]`"
box_with_other_layers:
  text: a box plot shares its axes only with boxes
  hint: make two figures
curve_without_range:
  text: the curve has no range
  hint: "add `x_range: [-5, 5]`"
words_on_numeric_axis:
  text: a curve or a histogram needs numbers along x
  hint: make two figures
too_many_markers:
  text: the plot needs over {limit} marks
  hint: merge some classes
too_many_categories:
  text: the plot has room for only {limit} categories
  hint: use fewer, a larger `width` for words, or a `histogram` for numbers

# Images
markdown_image:
  text: an image cannot be written in Markdown
  hint: "write << picture >> here, and add this line to the exercise: figures: {{picture: {{image: '{path}', alt: '{alt}'}}}}"
default_alt: What it shows
image_not_found:
  text: there is no image '{path}'
  hint: write its path from the exercise's folder
image_outside_directory:
  text: "'{path}' is outside the exercise's folder"
  hint: copy it beside the exercise
image_suffix:
  text: "'{path}' is not named .png or .jpg"
  hint: save the image as PNG or JPEG
image_corrupt:
  text: "'{path}' is not a sound PNG or JPEG image"
  hint: save it again
image_too_large:
  text: "'{path}' is over {megabytes} MB or {megapixels} megapixels"
  hint: save a smaller copy of it
image_placeholder_count:
  text: an image's name can hold only one << word >>
  hint: write one parameter in it, as in images/<< animal >>.png
invalid_image_parameter:
  text: "'{name}' cannot choose an image"
  hint: make it a parameter with a `one_of` of at most {limit} words
no_image_for_value:
  text: there is no image for '{value}'
  hint: add it to the `one_of` of '{name}'

# Geometry, trees and number lines
too_many_series:
  text: "the plot has over {limit} series"
  hint: "make two figures"
series_in_geometry:
  text: "a geometric figure cannot draw `{kind}`"
  hint: "use `line_through` for a line and `segment` for a broken line, or make it a `plot`"
not_points:
  text: "these are not points"
  hint: "write names or coordinates, as in [A, B] or [A, [1, 2]]"
point_count:
  text: "`{kind}` needs {count} point(s) of two coordinates, and got {number_count} number(s)"
  hint: "write each point as [x, y], or as a name from `points`"
undefined_position:
  text: "a position in the figure is undefined"
  hint: "add a `require` that rules this case out"
coincident_points:
  text: "two points of `{kind}` are at the same position"
  hint: "add a `require` that keeps them apart"
not_right_angle:
  text: "this angle is not a right angle"
  hint: "put its vertex in the middle, as B in [A, B, C], or use `angle`"
invalid_radius:
  text: "the radius is not positive"
  hint: "change it, or add a `require` that rules this case out"
invalid_blank:
  text: "'{text}' cannot stand for a probability"
  hint: "write `blank: true`, or a letter such as `blank: a` or `blank: p_1`"
blank_without_probability:
  text: "this blank has no value for the key"
  hint: "add its `probability`"
too_many_leaves:
  text: "the tree has over {limit} final events"
  hint: "draw only a part of it"
invalid_probabilities:
  text: "the probabilities that leave one node must be between 0 and 1, and add up to 1 at most"
  hint: "check their formulas, and write 30% as 0.3"
reversed_bounds:
  text: "`from` is greater than `to`"
  hint: "swap them, or add a `require` that orders them"
invalid_graduations:
  text: "`step` must be positive, and `subdivisions` a positive integer"
  hint: "write, for example, `step: 1` and `subdivisions: 4`"
too_many_graduations:
  text: "the line has over {limit} graduations"
  hint: "use a larger `step`, or fewer `subdivisions`"
