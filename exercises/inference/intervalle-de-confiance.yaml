title: Intervalle de confiance d'une moyenne
subject: Statistique
level: Supérieur
skills: [construire un intervalle de confiance, utiliser la loi de Student]
parameters:
  n: {one_of: [9, 16, 25]}
  m: {min: 38, max: 56, step: 0.5, label: '\bar{x}'}
  s: {min: 2.4, max: 7.2, step: 0.6}
  niveau: {one_of: [0.9, 0.95, 0.99], label: \gamma}
  écart: {one_of: [-5, -4, -2, -1, 1, 2, 4, 5]}
quantities:
  annonce: round(m) + écart
  t:
    is: student_quantile((1 + niveau) / 2, n - 1)
    mistakes:
      - {is: 'student_quantile(niveau, n - 1)', why: Le risque se partage entre les deux queues.}
      - {is: normal_quantile((1 + niveau) / 2), why: 'L''écart type est estimé : il faut la loi de Student, et non la loi normale.'}
  marge:
    is: t * s / sqrt(n)
    label: e
    mistakes:
      - {is: t * s, why: 'L''écart type de la moyenne est $s / \sqrt{n}$.'}
require: [abs(abs(annonce - m) - marge) > 0.2]
statement: |
  On mesure l'autonomie de $n = << n >>$ batteries prises au hasard. La moyenne est
  $\bar{x} = << m >>$ h et l'écart type corrigé est $s = << s >>$ h. On suppose que l'autonomie suit une
  loi normale, dont on veut estimer l'espérance $\mu$ au niveau de confiance $\gamma = << niveau | percent >>$.
parts:
  quantile: {ask: Quel quantile positif $t$ de la loi de Student faut-il utiliser ?, answer: t}
  marge: {ask: 'Calculer la marge d''erreur $e$, en heures.', answer: marge, decimals: 2}
  intervalle:
    kind: interval
    ask: Donner l'intervalle de confiance de $\mu$.
    answer: interval(m - marge, m + marge)
    decimals: 2
    points: 2
    mistakes:
      - {is: 'interval(m - marge / 2, m + marge / 2)', why: La marge s'ajoute en entier de chaque côté de la moyenne.}
  annonce:
    kind: choice
    ask: Le fabricant annonce $\mu = << annonce >>$ h. Est-ce compatible avec cet intervalle ?
    shuffle: false
    choices:
      - {say: Oui, right: abs(annonce - m) <= marge, why: La valeur annoncée est hors de l'intervalle.}
      - {say: Non, right: abs(annonce - m) > marge, why: La valeur annoncée est dans l'intervalle.}
