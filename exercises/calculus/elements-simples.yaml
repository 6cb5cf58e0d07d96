title: Intégrer une fraction rationnelle
subject: Mathématiques
level: Supérieur
skills: [décomposer en éléments simples, déterminer une primitive, calculer une intégrale]
variables: {x: nonnegative}
parameters:
  p: {min: 1, max: 3}
  q: {min: 3, max: 6}
  r: {min: 1, max: 5}
  s: {one_of: [-4, -3, -2, 2, 3, 4]}
  borne: {min: 1, max: 3}
quantities:
  N: {is: (r + s) * x + (r * q + s * p), label: N(x)}
  f: {is: N / ((x + p) * (x + q)), label: f(x)}
  a: N(x=-p) / (q - p)
  b: N(x=-q) / (p - q)
  F: {is: 'integral(a / (x + p) + b / (x + q), x)', label: F(x)}
require: [p + 1 < q, abs(r) != abs(s), r * q + s * p != 0]
statement: Pour $x \geq 0$, on pose $f(x) = \displaystyle << f >>$.
parts:
  coefficients:
    kind: table
    ask: Déterminer les réels $a$ et $b$ tels que $f(x) = \dfrac{a}{x + << p >>} + \dfrac{b}{x + << q >>}$.
    columns: [$a$, $b$]
    cells: [[a, b]]
    decimals: 0
    points: 2
    steps:
      - On réduit au même dénominateur, d'où $a(x + << q >>) + b(x + << p >>) = << N >>$.
      - Pour $x = << -p >>$, on obtient $<< q - p >>a = << a * (q - p) >>$.
      - Pour $x = << -q >>$, on obtient $<< p - q >>b = << b * (p - q) >>$.
  primitive:
    kind: expression
    ask: En déduire une primitive $F$ de $f$ sur $[0 \,;\, +\infty[$.
    answer: F
    up_to_constant: true
    mistakes:
      - {is: -a / (x + p)^2 - b / (x + q)^2, why: C'est la dérivée de $f$.}
  intégrale:
    ask: Calculer $\displaystyle\int_0^{<< borne >>} f(x)\,dx$.
    answer: F(x=borne) - F(x=0)
    form: exact
    points: 2
    mistakes:
      - {is: F(x=borne), why: Il faut retrancher $F(0)$.}
