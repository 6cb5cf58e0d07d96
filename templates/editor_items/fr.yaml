# What the editor inserts for a new value of each model. Each example works in any exercise.
RangeParameter: {min: 2, max: 9}
OneOfParameter: {one_of: [2, 5, 10]}
NormalParameter: {mean: 50, deviation: 10}
LinkedParameters:
  one_of:
    - {objet: stylo, tarif: 2}
    - {objet: livre, tarif: 15}
Quantity: 1
Choice: {say: Autre proposition}
RubricItem: {say: Critère, points: 1}
CellModel: 0
LayerModel: {curve: x}
BranchModel: {event: B, probability: 0}
NumberPart: {ask: Calculer $6 \times 7$., answer: 6 * 7, decimals: 0}
ChoicePart:
  kind: choice
  ask: Choisir la bonne réponse.
  choices: [{say: Bonne réponse, right: oui}, {say: Mauvaise réponse}]
ExpressionPart: {kind: expression, ask: Développer $(x + 1)^2$., answer: x^2 + 2*x + 1, form: expanded, variables: [x]}
EquationPart:
  kind: equation
  ask: Donner une équation de la droite de pente 2 qui passe par l'origine.
  answer: y == 2*x
  variables: [x, y]
VectorPart: {kind: vector, ask: 'Donner les coordonnées de $2\vec{i} + 3\vec{j}$.', answer: '[2, 3]'}
TablePart:
  kind: table
  ask: Compléter le tableau.
  columns: [Nombre, Carré]
  cells: [[{given: 3}, 3^2]]
  decimals: 0
SetPart: {kind: set, ask: Résoudre $x^2 = 9$., answer: '[-3, 3]'}
IntervalPart: {kind: interval, ask: Résoudre $2x + 1 > 5$., answer: 2*x + 1 > 5, variables: [x]}
SignTablePart: {kind: sign_table, ask: Dresser le tableau de signes de $2x - 6$., answer: 2*x - 6, variables: [x]}
VariationTablePart:
  kind: variation_table
  ask: Dresser le tableau de variations de $f(x) = x^2 - 4x$.
  answer: x^2 - 4*x
  variables: [x]
TextPart: {kind: text, ask: 'Comment appelle-t-on un polygone à trois côtés ?', answer: triangle}
OpenPart: {kind: open, ask: Justifier la réponse.}
TableModel: {table: {$x$: '[1, 2, 3]', $y$: '[2, 4, 6]'}}
PlotModel: {plot: [{curve: x^2}], x_range: '[-3, 3]'}
GeometryModel: {geometry: [{polygon: [A, B, C]}], points: {A: [0, 0], B: [4, 0], C: [1, 3]}}
TreeModel: {tree: [{event: A, probability: 0.3}, {event: '\overline{A}', probability: 0.7}]}
NumberLineModel: {number_line: '[-5, 5]', points: {A: 2}}
SignTableModel: {sign_table: 2*x - 6}
VariationTableModel: {variation_table: x^2 - 4*x}
