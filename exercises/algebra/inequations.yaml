title: Deux tarifs et une inéquation
subject: Mathématiques
level: Seconde
skills: [modéliser par une fonction, résoudre une inéquation]
variables: [x]
parameters:
  a: {min: 8, max: 14}
  b: {min: 3, max: 7}
  c: {min: 20, max: 60, step: 2}
  n: {min: 3, max: 6}
require: [a - b >= 2, 'mod(c, a - b) != 0', c / (a - b) > n]
quantities:
  A: {is: a * x, label: A(x)}
  B:
    is: b * x + c
    label: B(x)
    mistakes:
      - {is: (b + c) * x, why: La carte ne se paie qu'une fois.}
  S: solutions(B < A)
statement: |
  Une salle d'escalade propose deux tarifs.

  - Tarif A : << a >> € la séance.
  - Tarif B : une carte annuelle à << c >> €, puis << b >> € la séance.

  On note $A(x)$ et $B(x)$ les prix, en euros, de $x$ séances dans l'année. Ainsi, $A(x) = << A >>$.
parts:
  tarif: {kind: expression, ask: Exprimer $B(x)$ en fonction de $x$., answer: B}
  prix: {ask: 'Combien coûtent << n >> séances au tarif B ?', answer: B(x=n), decimals: 0, unit: €}
  inéquation:
    kind: interval
    ask: Résoudre dans $\mathbb{R}$ l'inéquation $B(x) < A(x)$.
    answer: S
    points: 2
    mistakes:
      - {is: B > A, why: Diviser par un nombre négatif change le sens de l'inégalité.}
  seuil:
    ask: À partir de combien de séances le tarif B est-il le moins cher ?
    answer: floor(lower_bound(S)) + 1
    decimals: 0
    mistakes:
      - {is: floor(lower_bound(S)), why: Ce nombre n'est pas encore solution de l'inéquation.}
    steps:
      - On cherche le plus petit entier strictement supérieur à $\frac{<< c >>}{<< a - b >>}$.
