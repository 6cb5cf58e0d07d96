# Un contrôle sur 20 points, avec des nombres et des contextes différents sur chaque copie.
title: "Contrôle : évaluer un classificateur"
instructions: Calculatrice autorisée, sans documents. Écrire chaque résultat dans son cadre.
exercises:
  - classification/bilan
  - classification/toujours-negatif
  - classification/comparer-modeles
  - classification/seuil
  - classification/choisir-indicateur
