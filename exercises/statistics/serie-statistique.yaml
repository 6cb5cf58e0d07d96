# Moyenne, médiane et écart type d'une petite série.
title: Résumer une série
subject: Statistique
level: Seconde
skills: [calculer une moyenne, mesurer la dispersion]
parameters:
  contexte:
    one_of:
      - {mesures: les durées de huit trajets, unité: minutes, x: {min: 12, max: 48, length: 8}}
      - {mesures: les masses de six œufs, unité: grammes, x: {min: 50, max: 72, length: 6}}
      - {mesures: les tailles de huit plants de tomate, unité: centimètres, x: {min: 18, max: 40, length: 8}}
quantities:
  n: length(x)
  moyenne:
    is: mean(x)
    mistakes:
      - {is: (min(x) + max(x)) / 2, why: C'est le milieu des extrêmes. La moyenne utilise toutes les valeurs.}
  médiane:
    is: median(x)
    mistakes:
      - {is: '(x[n / 2] + x[n / 2 + 1]) / 2', why: Il faut ranger les valeurs avant de prendre celles du milieu.}
      - {is: mean(x), why: C'est la moyenne. La médiane partage la série rangée en deux moitiés.}
  écart_type:
    is: stdev(x)
    mistakes:
      - {is: variance(x), why: C'est la variance. Sa racine carrée ramène à l'unité des données.}
      - is: sample_stdev(x)
        why: C'est l'écart type corrigé, qui divise par $n - 1$. Pour décrire la série, on divise par $n$.
        credit: 0.5
statement: "Voici << mesures >>, en << unité >> : << x >>."
parts:
  moyenne: {ask: Calculer la moyenne., answer: moyenne, decimals: 2}
  médiane: {ask: Déterminer la médiane., answer: médiane, decimals: 1}
  écart_type: {ask: Calculer l'écart type de la série., answer: écart_type, decimals: 2, points: 2}
