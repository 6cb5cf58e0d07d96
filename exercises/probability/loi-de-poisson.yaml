title: Loi de Poisson
subject: Statistique
level: Supérieur
skills: [utiliser la loi de Poisson, calculer une probabilité]
parameters:
  contexte:
    one_of:
      - {lieu: Un standard, arrivée: appel}
      - {lieu: Un service d'urgences, arrivée: patient}
      - {lieu: Un atelier de réparation, arrivée: client}
  taux: {one_of: [6, 9, 12, 15, 18], label: r}
  durée: {one_of: [6, 10, 12, 15, 20], label: d}
  k: {min: 2, max: 4}
  j: {min: 2, max: 4}
quantities:
  moyenne:
    is: taux * durée / 60
    label: \lambda
    mistakes:
      - {is: taux, why: 'C''est la moyenne sur une heure : il faut la ramener à la durée étudiée.'}
  exactement:
    is: poisson(k, moyenne)
    label: p_1
    within: [0, 1]
    mistakes:
      - {is: 'poisson_cdf(k, moyenne)', why: C'est la probabilité cumulée $P(X \leq << k >>)$.}
  au_plus:
    is: poisson_cdf(j, moyenne)
    label: p_2
    within: [0, 1]
    mistakes:
      - {is: 'poisson_cdf(j - 1, moyenne)', why: « Au plus << j >> » comprend la valeur << j >>.}
require: [moyenne > 1, moyenne <= 4, 'mod(taux * durée, 6) == 0', j != k]
statement: |
  << lieu >> reçoit en moyenne << taux >> << arrivée >>s par heure. Le nombre $X$ de ceux qui arrivent
  en << durée >> minutes suit une loi de Poisson de paramètre $\lambda$.
parts:
  paramètre: {ask: Calculer $\lambda$., answer: moyenne, decimals: 1}
  exactement: {ask: Calculer $p_1 = P(X = << k >>)$., answer: exactement}
  au_plus: {ask: Quelle est la probabilité $p_2$ de recevoir au plus << j >> << arrivée >>s pendant cette durée ?, answer: au_plus}
  saturation:
    ask: À partir de << j + 1 >> << arrivée >>s, il faut du renfort. Quelle en est la probabilité ?
    answer: 1 - au_plus
    mistakes:
      - {is: 'poisson(j + 1, moyenne)', why: Il faut aussi compter les valeurs plus grandes.}
