title: Une itération des k-moyennes
subject: Apprentissage automatique
level: Supérieur
skills: [calculer une distance, former des groupes]
parameters:
  x: {min: 1, max: 9, length: 6, distinct: true}
  y: {min: 1, max: 7, length: 6}
  u: {min: 1, max: 4, length: 2}
  v: {min: 5, max: 7, length: 2}
quantities:
  noms: "['A', 'B', 'C', 'D', 'E', 'F']"
  P: points(x, y)
  groupe: nearest(P, [u, v])
  G1: {is: '[mean(select(x, groupe == 1)), mean(select(y, groupe == 1))]', label: "M'_1"}
  G2: {is: '[mean(select(x, groupe == 2)), mean(select(y, groupe == 2))]', label: "M'_2"}
require:
  - 2 <= count(groupe == 1) <= 4
  - min(distance(P, u)) > 0 and min(distance(P, v)) > 0
figures:
  coordonnées:
    table: {Point: noms, $x$: x, $y$: y}
  plan:
    points: {A: 'P[1]', B: 'P[2]', C: 'P[3]', D: 'P[4]', E: 'P[5]', F: 'P[6]'}
    geometry:
      - {point: u, hollow: true, label: M_1}
      - {point: v, hollow: true, label: M_2}
    grid: true
    axes: true
    x_range: [0, 10]
    y_range: [0, 8]
    width: 7
statement: |
  On applique l'algorithme des k-moyennes à six points, avec la distance euclidienne. Les deux centres
  initiaux sont $M_1(<< u >>)$ et $M_2(<< v >>)$.

  << coordonnées >>

  << plan >>
parts:
  distance:
    ask: Calculer la distance de $A$ à $M_1$.
    answer: distance(P[1], u)
    decimals: 2
    mistakes:
      - {is: 'distance(P[1], u)^2', why: C'est le carré de la distance., credit: 0.5}
  groupe:
    kind: set
    ask: Quels points sont affectés au centre $M_1$ ?
    answer: select(noms, groupe == 1)
    points: 2
    mistakes:
      - {is: 'select(noms, groupe == 2)', why: Ce sont les points les plus proches de $M_2$.}
  premier:
    kind: vector
    ask: Calculer les coordonnées du centre $M'_1$ qui remplace $M_1$.
    answer: G1
    decimals: 2
    mistakes:
      - {is: '[sum(select(x, groupe == 1)), sum(select(y, groupe == 1))]', why: Il reste à diviser par le nombre de points du groupe.}
  second: {kind: vector, ask: Calculer de même les coordonnées de $M'_2$., answer: G2, decimals: 2}
