title: Signe d'un produit et d'un quotient
subject: Mathématiques
level: Seconde
skills: [dresser un tableau de signes, résoudre une inéquation]
variables: [x]
parameters:
  a: {min: 2, max: 5}
  r: {one_of: [-5, -4, -3, -2, -1, 1, 2, 3]}
  c: {min: 1, max: 9}
  d: {one_of: [-8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]}
  k: {one_of: [-4, -3, -2, 2, 3, 4]}
  s: {one_of: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]}
require: [r != c, r != -c, s != -d]
quantities:
  b: -a * r
  P: {is: (a * x + b) * (c - x), label: P(x)}
  Q: {is: (k * x - k * s) / (x + d), label: Q(x)}
statement: On pose $P(x) = << P >>$ et, lorsque ce quotient existe, $Q(x) = << Q >>$.
parts:
  racines:
    kind: set
    ask: Résoudre l'équation $P(x) = 0$.
    answer: solve(P, x)
    form: exact
    mistakes:
      - {is: '[-r, c]', why: 'La solution de $ax + b = 0$ est $-\frac{b}{a}$.', credit: 0.5}
  signes:
    kind: sign_table
    ask: Dresser le tableau de signes de $P(x)$.
    answer: P
    points: 2
    mistakes:
      - {is: -P, why: 'Dans $<< c >> - x$, le coefficient de $x$ est négatif : ce facteur est positif avant sa racine.', credit: 0.5}
  produit:
    kind: interval
    ask: En déduire les solutions de l'inéquation $P(x) < 0$.
    answer: P < 0
    mistakes:
      - {is: P > 0, why: On cherche les intervalles où le tableau porte le signe −.}
  quotient:
    kind: interval
    ask: Résoudre l'inéquation $Q(x) \geq 0$.
    points: 2
    answer: Q >= 0
    mistakes:
      - {is: (k * x - k * s) * (x + d) >= 0, why: 'La valeur qui annule le dénominateur est interdite : il faut l''exclure.', credit: 0.5}
