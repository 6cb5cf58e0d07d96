# Un discriminant, puis les deux solutions d'une équation du second degré.
title: Équation du second degré
subject: Mathématiques
level: Première
skills: [calculer un discriminant, résoudre une équation]
variables: [x]
parameters:
  a: {one_of: [-2, -1, 2, 3, 4]}
  b: {min: -9, max: 9}
  c: {min: -9, max: 9}
require: [b != 0, c != 0, delta > 0]
quantities:
  trinôme: a * x^2 + b * x + c
  delta:
    label: \Delta
    is: b^2 - 4 * a * c
    mistakes:
      - {is: b^2 + 4 * a * c, why: 'On retranche $4ac$, en tenant compte des signes de $a$ et de $c$.'}
      - {is: -b^2 - 4 * a * c, why: 'Un carré est positif : si $b$ est négatif, il faut l''écrire entre parenthèses.'}
statement: On considère l'équation $<< trinôme >> = 0$.
parts:
  delta: {ask: Calculer son discriminant., answer: delta, decimals: 0}
  solutions:
    kind: set
    ask: Résoudre cette équation dans $\mathbb{R}$.
    answer:
      - (-b - sqrt(delta)) / (2 * a)
      - (-b + sqrt(delta)) / (2 * a)
    decimals: 2
    points: 2
