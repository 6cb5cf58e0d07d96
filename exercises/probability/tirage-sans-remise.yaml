# Deux tirages sans remise, avec des résultats en fractions irréductibles.
title: Deux tirages sans remise
subject: Mathématiques
level: Première
skills: [calculer une probabilité]
parameters:
  objets: {one_of: [billes, cartes, perles]}
  r: {min: 3, max: 14}
  v: {min: 3, max: 14}
require: [r != v]
quantities:
  n: r + v
statement: |
  Un sac contient << r >> << objets >> rouges et << v >> << objets >> vertes. On en tire deux au hasard,
  l'une après l'autre et sans remise.
parts:
  rouges:
    ask: Quelle est la probabilité que les deux soient rouges ?
    answer: (r / n) * ((r - 1) / (n - 1))
    form: fraction
    mistakes:
      - {is: (r / n)^2, why: 'Sans remise, il reste une rouge de moins dans le sac pour le second tirage.'}
      - {is: r * (r - 1) / n^2, why: 'Au second tirage, le total a lui aussi diminué de 1.'}
  différentes:
    ask: Quelle est la probabilité qu'elles soient de couleurs différentes ?
    answer: 2 * (r / n) * (v / (n - 1))
    form: fraction
    points: 2
    mistakes:
      - {is: r * v / (n * (n - 1)), why: 'Deux chemins conviennent : rouge puis verte, et verte puis rouge.'}
