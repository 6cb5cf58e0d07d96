# The editor's label (`text`) and help (`hint`) for each key of an exercise file.
# An entry MODEL_KEY overrides KEY for that model and its subclasses.

# The exercise
title: Title
subject: Subject
level: Level
skills: Skills
language: Language of the exercise
statement:
  text: Statement
  hint: Place the cursor, then click a value or a symbol above.
parameters:
  text: Drawn values
  hint: Each student gets their own.
quantities:
  text: Computed quantities
  hint: "Write each formula once: the key and the marking follow from it."
require:
  text: Conditions
  hint: "A draw that breaks one is made again. Example: a > b"
variables:
  text: Variables
  hint: Letters that stay letters, such as x.
sequences:
  text: Sequences
  hint: A first term named u(0), then a rule named u(n+1).
figures:
  text: Figures
  hint: Each appears where a text inserts its name.
use: Shared formula files
allow_coincidences:
  text: Allow coincidences
  hint: Keeps draws in which a listed mistake gives the right answer.
parts: Questions
format: File format version

# Values
min: From
max: To
step: In steps of
mean: Mean
deviation: Standard deviation
one_of: Possible values
LinkedParameters_one_of:
  text: Possible cases
  hint: One case is drawn, with all its values.
label: Label
Parameter_label: Symbol in the key
Quantity_label: Symbol in the key
length:
  text: List of
  hint: values, instead of one
distinct: No repeats
sorted: Sorted
is: Formula
within:
  text: Sensible range
  hint: Two bounds. An answer outside them is not carried forward.
hidden:
  text: Hidden
  hint: Only serves the draw, and is not in the key.
mistakes: Expected mistakes
Mistake_is: Wrong formula
why: What the student is told
credit:
  text: Share of the points
  hint: From 0 to 1.

# Parts
kind: Type of answer
ask: Question
answer: Answer (formula)
TextPart_answer: Expected answer
EquationPart_answer:
  text: Equation
  hint: "Example: y = 2x + 1"
VectorPart_answer:
  text: Coordinates
  hint: "Example: [a ; 2b]"
SetPart_answer:
  text: Members
  hint: "Example: [a ; -b]"
IntervalPart_answer:
  text: Condition to solve
  hint: "Example: 2x + 1 > 5"
FunctionTablePart_answer:
  text: Function
  hint: The table is derived from it.
TablePart_answer:
  text: Matrix or list
  hint: A formula, instead of the cells.
points: Points
steps:
  text: Worked steps
  hint: Lines that replace the automatic ones. The single line false shows none.
solution: Comment in the key
decimals: Decimals
significant:
  text: Significant figures
  hint: Instead of decimals.
tolerance:
  text: Tolerance
  hint: "Examples: 0.01 or 2%"
percent: As a percentage
form: Form
base:
  text: Base
  hint: From 2 to 16.
modulo:
  text: Modulo
  hint: "With an exact form. Example: 2π"
unit:
  text: Unit
  hint: "Examples: m/s, €"
may_be_undefined:
  text: May be undefined
  hint: Keeps draws whose answer does not exist.
follow_through:
  text: Follow-through
  hint: Right work from an earlier wrong answer earns the points.
accept_if:
  text: Accept any answer such that
  hint: "The student's answer is named response. Example: response > 2"
up_to_constant:
  text: Up to a constant
  hint: For an antiderivative, write its variable.
arbitrary:
  text: Arbitrary letters
  hint: The constants of a general solution, or the parameter of a line.
up_to_scale:
  text: Up to a factor
  hint: Any non-zero multiple is right.
choices: Choices
say: Text
right:
  text: Right if
  hint: yes, or a condition such as a > b
pick: Boxes to tick
shuffle: Shuffle the choices
show:
  text: Choices per copy
  hint: By default, all of them.
cells:
  text: Cells
  hint: Row by row.
CellModel_answer: To find
given: Given
columns: Column headings
rows: Row headings
corner: Corner heading
domain:
  text: Domain
  hint: "Example: 0 ≤ x ≤ 10"
derivative_row: Sign of the derivative
limits: Limits
accept: Other right answers
keep_case: Capitals matter
model: Model answer
rubric:
  text: Rubric
  hint: Its points add up to the question's.

# Figures
alt:
  text: Description
  hint: For those who cannot see the figure.
width: Width (cm)
table:
  text: Rows
  hint: The name of each row is its heading.
vertical: In columns
plot: Curves and series
geometry: Objects
FigureModel_points: Named points
LayerModel_points: Scatter of points
x_title: Title of the x axis
y_title: Title of the y axis
x_range:
  text: Range of x
  hint: "Example: [-5 ; 5]"
y_range:
  text: Range of y
  hint: "Example: [-5 ; 5]"
grid: Grid
axes: Axes
curve:
  text: Curve
  hint: A formula of x.
area: Area under a curve
LayerModel_base: Other curve of the area
line: Broken line
LayerModel_steps: Staircase
bars: Bars
histogram: Histogram
box: Box plot
point: Point
segment: Segment
line_through: Line through two points
ray: Ray
vector: Vector
polygon: Polygon
circle: Centre of a circle
radius: Radius
arc: Arc
angle: Angle
right_angle: Right angle
text: Text
x: Values of x
by: Group of each point
edges: Class bounds
outliers: Outliers
from: From
to: To
from_open: Start excluded
to_open: End excluded
at: Position
marks: Equality strokes
dashed: Dashed
shaded: Shaded
hollow: Hollow point
tree: Branches
branches: Next branches
event: Event
probability: Probability
blank:
  text: To fill in
  hint: yes for dots, or a letter.
note: Note at the end
repeat: Repetitions
number_line:
  text: Range
  hint: "Example: [-5 ; 5]"
subdivisions: Subdivisions
numbers: Numbers shown
intervals: Intervals
set: Set to draw
sign_table: Function
variation_table: Function
factors: A row for each factor
image:
  text: Image file
  hint: PNG or JPEG.
labels: Texts on the image
align: Alignment

# The buttons that add to a key, and the headings of its items
add_parameters: Add a value
add_quantities: Add a quantity
add_require: Add a condition
add_parts: Add a question
add_figures: Add a figure
add_mistakes: Add a mistake
add_choices: Add a choice
add_skills: Add a skill
add_rubric: Add a criterion
item_cells: Row
item_one_of: Case
add_cells: Add a row
add_cells_item: Add a cell

# Models
model_RangeParameter: Number in a range
model_OneOfParameter: One from a list
model_NormalParameter: Normal distribution
model_LinkedParameters: Linked values
model_NumberPart: Number
model_ChoicePart: Multiple choice
model_ExpressionPart: Expression
model_EquationPart: Equation
model_VectorPart: Point or vector
model_TablePart: Table or matrix
model_SetPart: Set of solutions
model_IntervalPart: Interval
model_SignTablePart: Sign table
model_VariationTablePart: Variation table
model_TextPart: Word or phrase
model_OpenPart: Written answer
model_TableModel: Table of values
model_PlotModel: Graph
model_GeometryModel: Geometric figure
model_TreeModel: Probability tree
model_NumberLineModel: Number line
model_SignTableModel: Sign table
model_VariationTableModel: Variation table
model_ImageModel: Image

# Options
option_true: Yes
option_false: No
option_fr: French
option_en: English
option_one: One
option_many: Several
option_decimal: Decimal
option_fraction: Fraction
option_exact: Exact value
option_duration: Duration
option_exponential: Exponential
option_trigonometric: Trigonometric
option_expanded: Expanded
option_factored: Factored
option_simplified: Simplified
option_scientific: Scientific
option_canonical: Vertex form
option_solved: Solved, as in y = …
option_percent: Percentage
option_expression: Expression
option_sign: Sign
option_left: Left
option_center: Centre
option_right: Right
option_real: Real
option_positive: Positive
option_nonnegative: Positive or zero
option_negative: Negative
option_integer: Integer
option_natural: Natural number
option_positive_integer: Positive integer
