title: Inéquation du second degré
subject: Mathématiques
level: Première
skills: [résoudre une équation du second degré, dresser un tableau de signes, résoudre une inéquation]
variables: [x]
parameters:
  a: {one_of: [-3, -2, -1, 2, 3]}
  r: {min: -7, max: 3}
  s: {min: -2, max: 8}
require: [r < s, b != 0, c != 0, abs(c) <= 60]
quantities:
  b: -a * (r + s)
  c: a * r * s
  f: {is: a * x^2 + b * x + c, label: f(x)}
  delta:
    is: b^2 - 4 * a * c
    label: \Delta
    mistakes:
      - {is: b^2 + 4 * a * c, why: 'On retranche $4ac$, en tenant compte des signes de $a$ et de $c$.'}
statement: Soit $f$ la fonction définie sur $\mathbb{R}$ par $f(x) = << f >>$.
parts:
  discriminant: {ask: Calculer le discriminant de $f(x)$., answer: delta, decimals: 0}
  racines:
    kind: set
    ask: Résoudre l'équation $f(x) = 0$.
    answer: solve(f, x)
    form: exact
    mistakes:
      - {is: '[-r, -s]', why: 'Le numérateur des racines commence par $-b$.'}
  factoriser:
    kind: expression
    ask: Factoriser $f(x)$.
    answer: a * (x - r) * (x - s)
    steps: ['$f(x) = a(x - x_1)(x - x_2)$, avec $a = << a >>$ et les racines $<< r >>$ et $<< s >>$.']
    form: factored
    mistakes:
      - {is: (x - r) * (x - s), why: 'Il manque le coefficient $a$ dans $a(x - x_1)(x - x_2)$.', credit: 0.5}
      - {is: a * (x + r) * (x + s), why: 'Le facteur associé à la racine $x_1$ est $x - x_1$.'}
  signes:
    kind: sign_table
    ask: Dresser le tableau de signes de $f(x)$.
    answer: f
    mistakes:
      - {is: -f, why: Un trinôme est du signe de $a$ à l'extérieur de ses racines., credit: 0.5}
  inéquation:
    kind: interval
    ask: En déduire les solutions de l'inéquation $f(x) \leq 0$.
    answer: f <= 0
