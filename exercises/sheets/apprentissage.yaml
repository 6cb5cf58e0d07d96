# Quatre algorithmes à dérouler à la main, et l'algèbre linéaire qui les accompagne.
title: "Apprentissage automatique : les algorithmes à la main"
instructions: Calculatrice autorisée. Les exercices sont indépendants.
exercises:
  - machine-learning/plus-proches-voisins
  - machine-learning/k-moyennes
  - machine-learning/gain-d-information
  - machine-learning/descente-de-gradient
  - linear-algebra/inverse-et-systeme
  - linear-algebra/sous-espace-propre
