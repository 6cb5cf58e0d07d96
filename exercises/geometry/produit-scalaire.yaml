title: Produit scalaire et angle
subject: Mathématiques
level: Première
skills: [calculer un produit scalaire, calculer avec des coordonnées]
parameters:
  xA: {min: -4, max: -1, label: x_A}
  yA: {min: -3, max: 1, label: y_A}
  xB: {min: 2, max: 5, label: x_B}
  yB: {min: -3, max: 2, label: y_B}
  xC: {min: -4, max: 3, label: x_C}
  yC: {min: 3, max: 6, label: y_C}
require: [yA != yB, xA != xC, produit != 0, angle > 25, angle < 140]
quantities:
  AB:
    is: '[xB - xA, yB - yA]'
    label: \overrightarrow{AB}
    mistakes:
      - {is: '[xA - xB, yA - yB]', why: On calcule l'extrémité moins l'origine.}
  AC: {is: '[xC - xA, yC - yA]', label: '\overrightarrow{AC}'}
  produit:
    is: dot(AB, AC)
    label: \overrightarrow{AB} \cdot \overrightarrow{AC}
    mistakes:
      - {is: 'AB[1] * AC[2] - AB[2] * AC[1]', why: 'C''est le déterminant : le produit scalaire est $xx'' + yy''$.'}
  cosinus: {is: produit / (norm(AB) * norm(AC)), label: '\cos \widehat{BAC}', within: [-1, 1]}
  angle: {is: arccos(cosinus) * 180 / pi, label: '\widehat{BAC}'}
figures:
  triangle:
    width: 5
    points: {A: [xA, yA], B: [xB, yB], C: [xC, yC]}
    geometry: [{vector: [A, B]}, {vector: [A, C]}, {angle: [B, A, C]}]
statement: |
  Dans un repère orthonormé, on donne $A(<< xA >> ; << yA >>)$, $B(<< xB >> ; << yB >>)$ et $C(<< xC >> ; << yC >>)$.

  << triangle >>
parts:
  premier: {kind: vector, ask: 'Calculer les coordonnées de $\overrightarrow{AB}$.', answer: AB}
  second: {kind: vector, ask: 'Calculer les coordonnées de $\overrightarrow{AC}$.', answer: AC}
  produit: {ask: 'Calculer $\overrightarrow{AB} \cdot \overrightarrow{AC}$.', answer: produit, decimals: 0}
  cosinus: {ask: 'En déduire $\cos \widehat{BAC}$.', answer: cosinus, decimals: 3, points: 2}
  angle:
    ask: Donner la mesure de l'angle $\widehat{BAC}$.
    answer: angle
    decimals: 0
    unit: °
    steps: ['La calculatrice, en degrés, donne l''angle qui a ce cosinus.']
