# What the editor inserts for a new value of each model. Each example works in any exercise.
RangeParameter: {min: 2, max: 9}
OneOfParameter: {one_of: [2, 5, 10]}
NormalParameter: {mean: 50, deviation: 10}
LinkedParameters:
  one_of:
    - {item: pen, cost: 2}
    - {item: book, cost: 15}
Quantity: 1
Choice: {say: Another choice}
RubricItem: {say: Criterion, points: 1}
CellModel: 0
LayerModel: {curve: x}
BranchModel: {event: B, probability: 0}
NumberPart: {ask: Compute $6 \times 7$., answer: 6 * 7, decimals: 0}
ChoicePart:
  kind: choice
  ask: Choose the right answer.
  choices: [{say: Right answer, right: yes}, {say: Wrong answer}]
ExpressionPart: {kind: expression, ask: Expand $(x + 1)^2$., answer: x^2 + 2*x + 1, form: expanded, variables: [x]}
EquationPart:
  kind: equation
  ask: Give an equation of the line of slope 2 through the origin.
  answer: y == 2*x
  variables: [x, y]
VectorPart: {kind: vector, ask: 'Give the coordinates of $2\vec{i} + 3\vec{j}$.', answer: '[2, 3]'}
TablePart:
  kind: table
  ask: Complete the table.
  columns: [Number, Square]
  cells: [[{given: 3}, 3^2]]
  decimals: 0
SetPart: {kind: set, ask: Solve $x^2 = 9$., answer: '[-3, 3]'}
IntervalPart: {kind: interval, ask: Solve $2x + 1 > 5$., answer: 2*x + 1 > 5, variables: [x]}
SignTablePart: {kind: sign_table, ask: Draw the sign table of $2x - 6$., answer: 2*x - 6, variables: [x]}
VariationTablePart:
  kind: variation_table
  ask: Draw the variation table of $f(x) = x^2 - 4x$.
  answer: x^2 - 4*x
  variables: [x]
TextPart: {kind: text, ask: 'What is a polygon with three sides called?', answer: triangle}
OpenPart: {kind: open, ask: Justify your answer.}
TableModel: {table: {$x$: '[1, 2, 3]', $y$: '[2, 4, 6]'}}
PlotModel: {plot: [{curve: x^2}], x_range: '[-3, 3]'}
GeometryModel: {geometry: [{polygon: [A, B, C]}], points: {A: [0, 0], B: [4, 0], C: [1, 3]}}
TreeModel: {tree: [{event: A, probability: 0.3}, {event: '\overline{A}', probability: 0.7}]}
NumberLineModel: {number_line: '[-5, 5]', points: {A: 2}}
SignTableModel: {sign_table: 2*x - 6}
VariationTableModel: {variation_table: x^2 - 4*x}
