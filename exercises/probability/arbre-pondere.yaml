title: Arbre pondéré et probabilités totales
subject: Mathématiques
level: Première
skills: [utiliser un arbre pondéré, calculer une probabilité conditionnelle]
parameters:
  pA: {min: 0.2, max: 0.8, step: 0.05, label: P(A)}
  pAR: {min: 0.1, max: 0.4, step: 0.1, label: P_A(R)}
  pBR: {min: 0.05, max: 0.45, step: 0.1, label: 'P_{\overline{A}}(R)'}
require: [pA != 0.5]
quantities:
  pB: {is: 1 - pA, label: 'P(\overline{A})', within: [0, 1]}
  pAS: {is: 1 - pAR, label: 'P_A(\overline{R})', within: [0, 1]}
  pBS: {is: 1 - pBR, label: 'P_{\overline{A}}(\overline{R})', within: [0, 1]}
  intersection:
    is: pA * pAR
    label: P(A \cap R)
    within: [0, 1]
    mistakes:
      - {is: pAR, why: 'C''est $P_A(R)$ : il faut multiplier les probabilités le long du chemin.'}
  pR:
    is: intersection + pB * pBR
    label: P(R)
    within: [0, 1]
    mistakes:
      - {is: pAR + pBR, why: 'On ajoute les probabilités des chemins, et non celles des dernières branches.'}
  inverse:
    is: intersection / pR
    label: P_R(A)
    within: [0, 1]
    mistakes:
      - {is: pAR, why: 'Il ne faut pas confondre $P_R(A)$ et $P_A(R)$.'}
figures:
  arbre:
    tree:
      - event: A
        probability: pA
        branches:
          - {event: R, probability: pAR}
          - {event: '\overline{R}', probability: pAS, blank: b}
      - event: \overline{A}
        probability: pB
        blank: a
        branches:
          - {event: R, probability: pBR, blank: c}
          - {event: '\overline{R}', probability: pBS, blank: d}
statement: |
  Dans un lycée, << pA | percent >> des élèves viennent en autobus. Un matin, << pAR | percent >> de ceux-ci sont en
  retard, contre << pBR | percent >> des autres. On choisit un élève au hasard. On note $A$ l'événement
  « il vient en autobus » et $R$ l'événement « il est en retard ».

  << arbre >>
parts:
  arbre:
    kind: table
    ask: Donner les probabilités qui manquent sur l'arbre.
    columns: [$a$, $b$, $c$, $d$]
    cells: [[pB, pAS, pBR, pBS]]
    decimals: 2
    points: 2
  intersection: {ask: Calculer $P(A \cap R)$., answer: intersection}
  totale: {ask: Calculer la probabilité que l'élève soit en retard., answer: pR, decimals: 4}
  inverse: {ask: 'L''élève est en retard. Quelle est la probabilité qu''il vienne en autobus ?', answer: inverse, decimals: 2}
