# Un exercice par chapitre : copier ce fichier et garder ceux du devoir.
title: Révisions de seconde
instructions: Calculatrice autorisée. Les exercices sont indépendants.
exercises:
  - algebra/intervalles
  - algebra/inequations
  - algebra/tableaux-de-signes
  - calculus/lire-des-variations
  - geometry/vecteurs
  - geometry/equations-de-droites
  - algebra/systeme
  - geometry/projete-orthogonal
  - statistics/evolutions
  - arithmetic/facteurs-premiers
  - physics/trois-resistances
