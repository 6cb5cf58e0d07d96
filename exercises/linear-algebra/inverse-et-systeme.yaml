title: Matrice inverse et système linéaire
subject: Mathématiques
level: Supérieur
skills: [inverser une matrice, calculer un déterminant, résoudre un système]
variables: [x, y]
parameters:
  a: {min: 2, max: 7}
  b: {one_of: [-4, -3, -2, -1, 1, 2, 3, 4]}
  c: {min: 1, max: 5}
  d: {one_of: [-3, -2, -1, 1, 2, 3, 4]}
  solution: {min: -5, max: 5, length: 2, distinct: true}
quantities:
  A: matrix([[a, b], [c, d]])
  B: A * matrix(solution)
  D:
    is: det(A)
    mistakes:
      - {is: a * d + b * c, why: On soustrait les deux produits en croix.}
  inverse_A:
    is: inverse(A)
    label: 'A^{-1}'
    mistakes:
      - {is: 'matrix([[d, -b], [-c, a]])', why: Il reste à diviser par le déterminant., credit: 0.5}
      - {is: transpose(inverse(A)), why: Les deux coefficients hors de la diagonale changent de signe sans changer de place.}
require: [2 <= abs(D) <= 10, a != d, count(solution == 0) == 0]
statement: |
  On considère le système
  $$\begin{cases} << a * x + b * y >> = << B[1, 1] >> \\ << c * x + d * y >> = << B[2, 1] >> \end{cases}$$
  qui s'écrit $AX = B$, avec $A = << A >>$ et $B = << B >>$.
parts:
  déterminant: {ask: Calculer le déterminant $D$ de $A$., answer: D, decimals: 0}
  inverse: {kind: table, ask: 'Calculer $A^{-1}$.', answer: inverse_A, form: exact, points: 2}
  solution:
    kind: vector
    ask: En déduire la solution $(x \,;\, y)$ du système.
    answer: inverse_A * B
    points: 2
    mistakes:
      - {is: A * B, why: 'De $AX = B$, on tire $X = A^{-1} B$.'}
