# Un exercice par chapitre : copier ce fichier et garder ceux du devoir.
title: Révisions de terminale
instructions: Calculatrice autorisée. Les exercices sont indépendants.
exercises:
  - calculus/limites
  - calculus/maximum-exponentielle
  - calculus/logarithme
  - calculus/convexite
  - calculus/aire-entre-deux-courbes
  - calculus/equation-differentielle
  - geometry/plan-et-droite
  - algebra/nombres-complexes
  - algebra/matrice-inverse
  - probability/denombrement
