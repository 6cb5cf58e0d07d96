# La matrice est construite à partir de ses valeurs propres et d'une matrice de passage de déterminant 1.
title: Valeurs propres et sous-espaces propres
subject: Mathématiques
level: Supérieur
skills: [diagonaliser une matrice, calculer un déterminant, résoudre un système]
variables: [x]
parameters:
  spectre: {min: -4, max: 5, length: 2, distinct: true, sorted: true}
  p: {one_of: [-2, -1, 1, 2]}
  q: {one_of: [-3, -2, -1, 1, 2, 3]}
quantities:
  P: {is: 'matrix([[1, p], [q, 1 + p * q]])', hidden: true}
  A: P * diagonal(spectre) * inverse(P)
  chi: {is: det(A - x * identity(2)), label: \chi(x)}
  S: solve(chi, x)
  petite: {is: min(S), label: \lambda_1}
  grande: {is: max(S), label: \lambda_2}
require: [p * q != -1, 'abs(A[1, 2]) <= 15', 'abs(A[2, 1]) <= 20', trace(A) != 0, det(A) != 0]
statement: On considère la matrice $A = << A >>$.
parts:
  polynôme:
    kind: expression
    ask: Calculer son polynôme caractéristique $\chi(x) = \det(A - x I_2)$.
    answer: chi
    form: expanded
    mistakes:
      - {is: 'x^2 + trace(A) * x + det(A)', why: Le coefficient de $x$ est l'opposé de la trace.}
  valeurs: {kind: set, ask: En déduire les valeurs propres de $A$., answer: S, form: exact}
  première:
    kind: vector
    ask: Donner un vecteur qui forme une base du sous-espace propre de la plus petite valeur propre.
    answer: eigenvectors(A, petite)[1]
    up_to_scale: true
    mistakes:
      - {is: 'eigenvectors(A, grande)[1]', why: Ce vecteur est associé à l'autre valeur propre.}
  seconde:
    kind: vector
    ask: Faire de même pour la plus grande.
    answer: eigenvectors(A, grande)[1]
    up_to_scale: true
