# Un exercice par chapitre : copier ce fichier et garder ceux du devoir.
title: Révisions de première
instructions: Calculatrice autorisée. Les exercices sont indépendants.
exercises:
  - algebra/inequation-second-degre
  - calculus/variations-polynome
  - calculus/tangente-quotient
  - calculus/exponentielle
  - sequences/arithmetique-geometrique
  - sequences/seuil-python
  - geometry/produit-scalaire
  - geometry/cercle
  - geometry/trigonometrie
  - probability/arbre-pondere
  - probability/variable-aleatoire
  - computing/binaire
