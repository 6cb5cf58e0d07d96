# Un tour des types de questions et de figures, toutes matières confondues.
title: Un tour de la banque d'exercices
instructions: Calculatrice autorisée. Les exercices sont indépendants.
exercises:
  - evaluation/predictions-brutes
  - classification/seuil
  - evaluation/courbe-roc
  - evaluation/moyennes-multiclasses
  - {pick: 1, from: [probability/loi-binomiale, probability/tirage-sans-remise]}
  - probability/tableau-croise
  - statistics/diagramme-en-batons
  - algebra/second-degre
  - algebra/developper-factoriser
  - calculus/tangente
  - physics/masse-volumique
  - physics/circuit
