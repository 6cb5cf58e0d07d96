title: Hauteur d'un triangle rectangle
subject: Mathématiques
level: Seconde
skills: [calculer une distance, utiliser la trigonométrie]
parameters:
  AB: {min: 4, max: 12, step: 0.5, label: AB}
  AC: {min: 3, max: 10, step: 0.5, label: AC}
require: [AB > AC, AB < 2 * AC]
quantities:
  BC:
    is: sqrt(AB^2 + AC^2)
    label: BC
    mistakes:
      - {is: sqrt(AB^2 - AC^2), why: '$[BC]$ est l''hypoténuse : on ajoute les deux carrés.'}
      - {is: AB + AC, why: Le théorème de Pythagore porte sur les carrés des longueurs.}
  aire:
    is: AB * AC / 2
    label: \mathcal{A}
    mistakes:
      - {is: AB * AC, why: Un triangle rectangle est la moitié d'un rectangle.}
  AH:
    is: 2 * aire / BC
    label: AH
    mistakes:
      - {is: aire / BC, why: 'L''aire vaut $\frac{BC \times AH}{2}$ : il faut la doubler.'}
figures:
  triangle:
    width: 6
    points: {A: [0, 0], B: [AB, 0], C: [0, AC], H: [AB * AC^2 / (AB^2 + AC^2), AC * AB^2 / (AB^2 + AC^2)]}
    geometry:
      - {polygon: [A, B, C]}
      - {right_angle: [B, A, C]}
      - {right_angle: [A, H, B]}
      - {segment: [A, B], label: << AB >> cm}
      - {segment: [A, C], label: << AC >> cm}
      - {segment: [A, H], dashed: true}
      - {angle: [A, B, C]}
statement: |
  Le triangle $ABC$ est rectangle en $A$, et $H$ est le projeté orthogonal de $A$ sur $(BC)$.

  << triangle >>
parts:
  hypoténuse: {ask: Calculer $BC$., answer: BC, decimals: 2, unit: cm}
  aire: {ask: 'Calculer l''aire $\mathcal{A}$ du triangle $ABC$.', answer: aire, decimals: 2, unit: cm²}
  hauteur:
    ask: En déduire la distance du point $A$ à la droite $(BC)$.
    answer: AH
    decimals: 1
    unit: cm
    solution: Cette distance est $AH$, la hauteur relative à la base $[BC]$.
  angle:
    ask: Calculer la mesure de l'angle $\widehat{ABC}$.
    answer: arctan(AC / AB) * 180 / pi
    decimals: 0
    unit: °
    mistakes:
      - {is: arctan(AB / AC) * 180 / pi, why: La tangente est le côté opposé divisé par le côté adjacent.}
    steps:
      - $\tan \widehat{ABC} = \dfrac{AC}{AB} = \dfrac{<< AC >>}{<< AB >>}$, et la calculatrice, en degrés, donne l'angle.
