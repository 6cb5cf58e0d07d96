title: Matrice inverse et système
subject: Mathématiques
level: Terminale
skills: [calculer avec des matrices, résoudre un système]
variables: [x, y]
parameters:
  a: {min: 1, max: 5}
  b: {one_of: [-3, -2, -1, 1, 2, 3, 4]}
  c: {min: 1, max: 5}
  d: {one_of: [-3, -2, -1, 1, 2, 3, 4, 5]}
  u: {one_of: [-4, -3, -2, -1, 2, 3, 5]}
  v: {one_of: [-3, -2, 1, 2, 4]}
require: [D != 0, abs(D) <= 5, b != c, a != d]
quantities:
  A: matrix([[a, b], [c, d]])
  D:
    is: det(A)
    label: D
    mistakes:
      - {is: a * d + b * c, why: Le déterminant est $ad - bc$.}
  B: {is: 'matrix([[d, -b], [-c, a]]) / D', label: 'A^{-1}'}
  s: a * u + b * v
  t: c * u + d * v
statement: On considère la matrice $A = << A >>$.
parts:
  carré:
    kind: table
    ask: Calculer $A^2$.
    answer: A * A
    decimals: 0
    mistakes:
      - {is: 'matrix([[a^2, b^2], [c^2, d^2]])', why: 'On multiplie les lignes par les colonnes, et non chaque coefficient par lui-même.'}
  déterminant: {ask: Calculer le déterminant $D$ de $A$., answer: D, decimals: 0}
  inverse:
    kind: table
    ask: En déduire $A^{-1}$.
    answer: B
    steps:
      - On échange les coefficients de la diagonale, on change le signe des deux autres, et on divise par le déterminant.
      - $A^{-1} = \dfrac{1}{<< D >>} \begin{pmatrix} << d >> & << -b >> \\ << -c >> & << a >> \end{pmatrix}$
    form: exact
    points: 2
    mistakes:
      - {is: 'matrix([[a, -b], [-c, d]]) / D', why: Il faut aussi échanger les deux coefficients de la diagonale., credit: 0.5}
  système:
    kind: vector
    ask: En déduire la solution $(x ; y)$ du système formé par $<< a * x + b * y >> = << s >>$ et $<< c * x + d * y >> = << t >>$.
    answer: B * [s, t]
    points: 2
