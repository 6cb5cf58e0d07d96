title: Variations d'un polynôme de degré 3
subject: Mathématiques
level: Première
skills: [calculer une dérivée, étudier des variations]
variables: [x]
parameters:
  a: {one_of: [-2, -1, 1, 2]}
  r: {min: -4, max: -1}
  s: {min: 1, max: 4}
  d: {min: -9, max: 9}
require: [r + s != 0, 'mod(a * (r + s), 2) == 0', d != 0]
quantities:
  b: -3 * a * (r + s) / 2
  c: 3 * a * r * s
  f: {is: a * x^3 + b * x^2 + c * x + d, label: f(x)}
  df:
    is: derivative(f, x)
    label: f'(x)
    mistakes:
      - {is: 'derivative(f, x) + d', why: La dérivée d'une constante est nulle.}
      - {is: a * x^2 + b * x + c, why: 'La dérivée de $x^n$ est $nx^{n-1}$ : l''exposant devient un facteur.'}
statement: Soit $f$ la fonction définie sur $[-5 ; 5]$ par $f(x) = << f >>$.
parts:
  dérivée: {kind: expression, ask: Calculer $f'(x)$., answer: df}
  zéros: {kind: set, ask: Résoudre l'équation $f'(x) = 0$., answer: 'solve(df, x)', form: exact}
  variations:
    kind: variation_table
    ask: Dresser le tableau de variations de $f$, avec le signe de $f'(x)$.
    answer: f
    domain: -5 <= x <= 5
    points: 3
