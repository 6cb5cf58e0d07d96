# Moyennes macro, pondérée et micro de la précision, pour trois classes de tailles inégales.
title: Trois classes, trois moyennes
subject: Apprentissage automatique
level: Supérieur
skills: [lire une matrice de confusion, calculer précision et rappel]
use: classification/formules.yaml
parameters:
  contexte:
    one_of:
      - {objets: avis de clients, A: Positif, B: Négatif, C: Neutre}
      - {objets: emballages, A: Carton, B: Plastique, C: Métal}
  # Les cases de la matrice : b1 compte les cas de la classe B rangés dans la classe A.
  a1: {min: 90, max: 160, label: 'm_{11}'}
  a2: {min: 3, max: 15, label: 'm_{12}'}
  a3: {min: 1, max: 8, label: 'm_{13}'}
  b1: {min: 5, max: 20, label: 'm_{21}'}
  b2: {min: 30, max: 60, label: 'm_{22}'}
  b3: {min: 1, max: 8, label: 'm_{23}'}
  c1: {min: 2, max: 9, label: 'm_{31}'}
  c2: {min: 2, max: 9, label: 'm_{32}'}
  c3: {min: 6, max: 20, label: 'm_{33}'}
quantities:
  # Chaque classe devient à son tour la classe positive.
  P1: {is: 'precision(VP=a1, FP=b1 + c1, FN=a2 + a3)', label: P_1}
  P2: {is: 'precision(VP=b2, FP=a2 + c2, FN=b1 + b3)', label: P_2}
  P3: {is: 'precision(VP=c3, FP=a3 + b3, FN=c1 + c2)', label: P_3}
  n1: {is: a1 + a2 + a3, label: n_1}
  n2: {is: b1 + b2 + b3, label: n_2}
  n3: {is: c1 + c2 + c3, label: n_3}
  macro:
    is: (P1 + P2 + P3) / 3
    mistakes:
      - {is: micro, why: C'est la moyenne micro. La moyenne macro donne le même poids à chaque classe.}
  pondérée:
    is: (n1 * P1 + n2 * P2 + n3 * P3) / (n1 + n2 + n3)
    mistakes:
      - {is: micro, why: 'Les poids sont les effectifs réels (les lignes), et non les nombres de prédictions.'}
  micro:
    is: (a1 + b2 + c3) / (n1 + n2 + n3)
    mistakes:
      - {is: macro, why: C'est la moyenne macro. La moyenne micro additionne les comptes avant de diviser.}
statement: |
  Un modèle range des << objets >> en trois classes. Voici sa matrice de confusion.

  | | Prédit << A >> | Prédit << B >> | Prédit << C >> |
  | --- | --: | --: | --: |
  | Réel << A >> | << a1 >> | << a2 >> | << a3 >> |
  | Réel << B >> | << b1 >> | << b2 >> | << b3 >> |
  | Réel << C >> | << c1 >> | << c2 >> | << c3 >> |
parts:
  classes:
    kind: table
    ask: Calculer la précision de chaque classe.
    columns: [<< A >>, << B >>, << C >>]
    cells: [[P1, P2, P3]]
    points: 3
  macro: {ask: En déduire la précision macro., answer: macro}
  pondérée: {ask: Calculer la précision pondérée par les effectifs réels des classes., answer: pondérée}
  micro: {ask: Calculer la précision micro., answer: micro}
