# Tout le chapitre, avec des nombres et des contextes différents sur chaque copie.
title: Précision, rappel et score F1
instructions: Calculatrice autorisée. Les exercices sont indépendants.
exercises:
  - classification/premiers-calculs
  - classification/toujours-negatif
  - classification/seuil
  - classification/choisir-indicateur
  - classification/lire-une-matrice
  - classification/moyenne-harmonique
  - classification/vrai-ou-faux
  - classification/recommandation
  - classification/comparer-modeles
  - classification/symetrie
  - classification/cout-des-erreurs
  - classification/bilan
  - classification/precision-ou-rappel
  - classification/accuracy-annoncee
  - classification/depistage
