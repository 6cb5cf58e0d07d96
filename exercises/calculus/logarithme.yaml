title: Équation et inéquation avec un logarithme
subject: Mathématiques
level: Terminale
skills: [utiliser le logarithme, résoudre une inéquation, calculer une dérivée]
variables: [x]
parameters:
  a: {min: 2, max: 6}
  b: {one_of: [-9, -7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 7, 8]}
  k: {min: 2, max: 9}
require: ['gcd(a, abs(b)) == 1']
quantities:
  f: {is: ln(a * x + b), label: f(x)}
statement: On pose $f(x) = << f >>$.
parts:
  domaine:
    kind: interval
    ask: Déterminer l'ensemble de définition de $f$.
    answer: domain(f)
    mistakes:
      - {is: x > 0, why: 'C''est $<< a * x + b >>$ qui doit être strictement positif, et non $x$.'}
  équation:
    ask: Résoudre l'équation $f(x) = << k >>$.
    answer: solve(f == k, x)[1]
    form: exact
    mistakes:
      - {is: (ln(k) - b) / a, why: 'L''égalité $\ln u = k$ équivaut à $u = e^k$.'}
  inéquation:
    kind: interval
    ask: Résoudre l'inéquation $f(x) \leq 0$.
    answer: f <= 0
    points: 2
    mistakes:
      - {is: a * x + b <= 1, why: Les solutions doivent appartenir à l'ensemble de définition., credit: 0.5}
  dérivée:
    kind: expression
    ask: Calculer $f'(x)$.
    answer: derivative(f, x)
    mistakes:
      - {is: 1 / (a * x + b), why: 'La dérivée de $\ln u$ est $\frac{u''}{u}$.'}
