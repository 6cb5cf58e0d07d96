title: Équations de droites
subject: Mathématiques
level: Seconde
skills: [déterminer une équation de droite, calculer avec des coordonnées]
variables: [x, y]
parameters:
  xA: {min: -6, max: -1, label: x_A}
  yA: {min: -5, max: 5, label: y_A}
  xB: {min: 1, max: 6, label: x_B}
  yB: {min: -6, max: 8, label: y_B}
  xC: {min: 1, max: 5, label: x_C}
  yC: {min: -5, max: 5, label: y_C}
require: [yA != yB, 'mod(2 * (yB - yA), xB - xA) == 0', p != 0, q != p, q != 0]
quantities:
  m:
    is: (yB - yA) / (xB - xA)
    mistakes:
      - {is: (xB - xA) / (yB - yA), why: On divise la différence des ordonnées par celle des abscisses.}
      - {is: (yA - yB) / (xB - xA), why: Les deux différences se calculent dans le même ordre.}
  p: yA - m * xA
  q: yC - m * xC
statement: >-
  Dans un repère, on donne les points $A(<< xA >> ; << yA >>)$, $B(<< xB >> ; << yB >>)$
  et $C(<< xC >> ; << yC >>)$.
parts:
  pente: {ask: Calculer le coefficient directeur $m$ de la droite $(AB)$., answer: m, form: exact}
  droite:
    kind: equation
    ask: Déterminer l'équation réduite $y = mx + p$ de la droite $(AB)$.
    answer: y == m * x + p
    form: solved
    points: 2
    mistakes:
      - {is: y == m * x + yA, why: 'L''ordonnée à l''origine n''est pas celle de $A$, qui n''est pas sur l''axe des ordonnées.'}
  axe:
    ask: Calculer l'abscisse du point où $(AB)$ coupe l'axe des abscisses.
    answer: solve(m * x + p == 0, x)[1]
    form: exact
    mistakes:
      - {is: p, why: 'Sur l''axe des abscisses, c''est $y$ qui est nul.'}
  parallèle:
    kind: equation
    ask: Déterminer une équation de la parallèle à $(AB)$ qui passe par $C$.
    answer: y == m * x + q
    solution: Deux droites parallèles ont le même coefficient directeur, et $q$ est l'ordonnée à l'origine.
