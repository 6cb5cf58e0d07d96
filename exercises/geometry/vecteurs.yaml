title: Vecteurs dans un repère
subject: Mathématiques
level: Seconde
skills: [calculer avec des coordonnées, calculer une distance]
parameters:
  xA: {min: -4, max: -1, label: x_A}
  yA: {min: -3, max: 3, label: y_A}
  xB: {min: 1, max: 4, label: x_B}
  yB: {min: -3, max: 4, label: y_B}
  xC: {min: -3, max: 4, label: x_C}
  yC: {min: -4, max: 4, label: y_C}
require:
  - yA * yB * xC * yC != 0 and yA != yB
  - abs((xB - xA) * (yC - yA) - (yB - yA) * (xC - xA)) >= 12
quantities:
  AB:
    is: '[xB - xA, yB - yA]'
    label: \overrightarrow{AB}
    mistakes:
      - {is: '[xA - xB, yA - yB]', why: 'On calcule l''extrémité moins l''origine.'}
      - {is: '[yB - yA, xB - xA]', why: On donne d'abord le déplacement horizontal.}
figures:
  repère:
    grid: true
    axes: true
    x_range: [-5, 5]
    y_range: [-5, 5]
    width: 7
    points: {A: [xA, yA], B: [xB, yB], C: [xC, yC]}
    geometry: [{vector: [A, B]}]
statement: |
  Dans ce repère orthonormé, les points $A$, $B$ et $C$ ont des coordonnées entières.

  << repère >>
parts:
  vecteur: {kind: vector, ask: 'Donner les coordonnées du vecteur $\overrightarrow{AB}$.', answer: AB}
  norme:
    ask: Calculer la longueur $AB$.
    answer: norm(AB)
    form: exact
    mistakes:
      - {is: 'dot(AB, AB)', why: Il reste à prendre la racine carrée., credit: 0.5}
  milieu:
    kind: vector
    ask: Calculer les coordonnées du milieu de $[AC]$.
    answer: [(xA + xC) / 2, (yA + yC) / 2]
    mistakes:
      - {is: '[(xC - xA) / 2, (yC - yA) / 2]', why: Les coordonnées du milieu sont des demi-sommes.}
  sommet:
    kind: vector
    ask: Calculer les coordonnées du point $D$ tel que $ABCD$ soit un parallélogramme.
    answer: '[xC, yC] - AB'
    points: 2
    mistakes:
      - {is: '[xC, yC] + AB', why: 'Ce point fait de $ABDC$ un parallélogramme : il faut $\overrightarrow{DC} = \overrightarrow{AB}$.'}
    steps:
      - $ABCD$ est un parallélogramme lorsque $\overrightarrow{DC} = \overrightarrow{AB}$.
      - $<< xC >> - x_D = << xB - xA >>$, donc $x_D = << xC - xB + xA >>$.
      - $<< yC >> - y_D = << yB - yA >>$, donc $y_D = << yC - yB + yA >>$.
