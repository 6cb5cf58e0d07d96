# Lire un point d'une courbe ROC, puis calculer l'aire sous la courbe.
title: Lire une courbe ROC
subject: Apprentissage automatique
level: Supérieur
skills: [lire une courbe ROC, régler un seuil de décision]
parameters:
  fpr: {min: 0.1, max: 0.7, step: 0.1, length: 2, distinct: true, sorted: true}
  tpr: {min: 0.4, max: 0.9, step: 0.1, length: 2, distinct: true, sorted: true}
  malades: {min: 40, max: 120, step: 10}
  sains: {min: 300, max: 900, step: 50}
require: ['min(tpr - fpr) >= 0.2']
quantities:
  abscisses: join([0], fpr, [1])
  ordonnées: join([0], tpr, [1])
  TFP: fpr[1]
  TVP: tpr[1]
figures:
  courbe:
    alt: Ligne brisée qui joint (0 ; 0), A (<< TFP >> ; << TVP >>), (<< fpr[2] >> ; << tpr[2] >>) et (1 ; 1).
    x_title: Taux de faux positifs
    y_title: Taux de vrais positifs
    x_range: [0, 1]
    y_range: [0, 1]
    plot:
      - {x: abscisses, line: ordonnées, label: Courbe ROC}
      - {x: [TFP], points: [TVP], label: Seuil A}
statement: |
  Voici la courbe ROC d'un test, essayé sur << malades >> patients malades (classe positive) et
  << sains >> patients sains. Les coordonnées de ses sommets sont des multiples de 0,1.

  << courbe >>
parts:
  manqués:
    ask: Au seuil A, combien de malades le test manque-t-il ?
    answer: (1 - TVP) * malades
    decimals: 0
    mistakes:
      - {is: TVP * malades, why: L'ordonnée est la part des malades détectés. On demande les autres.}
  alertes:
    ask: Au seuil A, combien de patients sains déclare-t-il malades ?
    answer: TFP * sains
    decimals: 0
    mistakes:
      - {is: TFP * (sains + malades), why: Le taux de faux positifs est une part des seuls patients sains.}
  aire:
    ask: Calculer l'aire sous la courbe (AUC).
    answer: area(abscisses, ordonnées)
    points: 2
    mistakes:
      - is: area(abscisses, ordonnées) - 0.5
        why: C'est l'aire entre la courbe et la diagonale. L'AUC se mesure depuis l'axe des abscisses.
    solution: On additionne les aires d'un triangle et de deux trapèzes, un sous chaque segment.
