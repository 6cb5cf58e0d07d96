# Retrouver la loi d'une variable discrète à partir des sauts de sa fonction de répartition.
title: Fonction de répartition
subject: Statistique
level: Supérieur
skills: [lire un graphique, calculer une espérance]
parameters:
  x: {min: 1, max: 7, length: 3, distinct: true, sorted: true}
  F: {min: 0.1, max: 0.9, step: 0.1, length: 2, distinct: true, sorted: true}
require: ['F[2] - F[1] >= 0.2']
quantities:
  p: '[F[1], F[2] - F[1], 1 - F[2]]'
figures:
  graphe:
    alt: Escalier qui part de 0 et monte à << F[1] >> en << x[1] >>, à << F[2] >> en << x[2] >>, puis à 1 en << x[3] >>.
    x_range: [0, 8]
    y_range: [0, 1]
    plot: {x: 'join([0], x, [8])', steps: 'join([0], F, [1, 1])'}
statement: |
  Voici la fonction de répartition d'une variable aléatoire $X$. Ses paliers sont des multiples de 0,1.

  << graphe >>
parts:
  saut:
    ask: Déterminer $P(X = << x[2] >>)$.
    answer: F[2] - F[1]
    decimals: 1
    mistakes:
      - {is: 'F[2]', why: Le palier donne une probabilité cumulée. Celle d'une valeur est la hauteur du saut.}
  espérance:
    ask: Calculer l'espérance de $X$.
    answer: sum(x * p)
    decimals: 1
    points: 2
    mistakes:
      - {is: mean(x), why: Les trois valeurs ne sont pas équiprobables. Chacune est pondérée par sa probabilité.}
