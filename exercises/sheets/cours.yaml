# Tout le chapitre, dans l'ordre et avec les nombres du cours : les valeurs sont les mêmes pour tous.
# Là où le cours ne donne ni nombres ni contexte, ils sont choisis ici.
title: "Précision, rappel et score F1 : les exercices du cours"
instructions: Calculatrice autorisée. Les exercices sont indépendants.
exercises:
  - exercise: classification/premiers-calculs  # 1 à 5
    values: {contexte: spam, VP: 60, FP: 20, VN: 100, FN: 20, autres_FP: 12, autres_FN: 24}
  - exercise: classification/toujours-negatif  # 6 à 8
    values: {contexte: maladie, total: 1000, FN: 20, proportion: faible, indicateur: accuracy}
  - exercise: classification/seuil  # 9
    values: {contexte: fraude, avant: 0.5, apres: 0.3}
  - exercise: classification/choisir-indicateur  # 10
    values: {contexte: spam, crainte: faux_positifs, volume: 20000, prévalence: 0.05}
  - exercise: classification/lire-une-matrice  # 11 et 12
    values: {contexte: fraude, VP: 30, FP: 5, VN: 200, FN: 65}
  - exercise: classification/moyenne-harmonique  # 13 et 14
    values: {contexte: moderation, precision: 1, rappel: 0.1}
  - exercise: classification/vrai-ou-faux  # 15
    values: {sur_le_seuil: 1, sur_accuracy: 5, sur_f1: 4}
  - exercise: classification/recommandation  # 16
    values: {site: Une boutique en ligne, produits: articles, precision: 0.2, rappel: 0.9}
  - exercise: classification/comparer-modeles  # 17
    values: {contexte: defauts, precision_a: 0.9, rappel_a: 0.5, precision_b: 0.7, rappel_b: 0.7}
  - exercise: classification/symetrie  # 18
    values: {contexte: maladie, VP: 45, FP: 10, VN: 80, FN: 15, groupe: negatifs}
  - exercise: classification/cout-des-erreurs  # 19
    values: {pieces: batteries, enjeu: defaut_manque, precision: 0.95, rappel: 0.4}
  - exercise: classification/bilan  # 20
    values: {contexte: moderation, VP: 80, FP: 15, VN: 150, FN: 25}
  - exercise: classification/precision-ou-rappel  # A
    values: {contexte: defauts, VP: 50, FP: 12, VN: 180, FN: 18}
  - exercise: classification/accuracy-annoncee  # B
    values: {machines: turbines, prévalence: 0.005, annonce: 0.99}
  - exercise: classification/depistage  # problème final
    values: {maladie: du glaucome, total: 400, VP: 18, FP: 8, FN: 24, reproche: malades_manques}
