# Une probabilité ponctuelle, une probabilité cumulée et l'espérance d'une loi binomiale.
title: Loi binomiale
subject: Mathématiques
level: Terminale
skills: [utiliser la loi binomiale, calculer une espérance]
parameters:
  contexte:
    one_of:
      - {objets: graines semées, succès: ne germent pas, p: {min: 0.1, max: 0.3, step: 0.01}}
      - {objets: réservations, succès: sont annulées, p: {min: 0.08, max: 0.2, step: 0.01}}
      - {objets: commandes, succès: sont retournées, p: {min: 0.15, max: 0.35, step: 0.01}}
  n: {min: 12, max: 25}
  k: {min: 2, max: 5}
  m: {min: 2, max: 6}
require: [m != k, m != k + 1, abs(k - n * p) < 2, abs(m - n * p) < 2.5]
quantities:
  exactement:
    label: P(X = k)
    is: choose(n, k) * p^k * (1 - p)^(n - k)
    within: [0, 1]
    mistakes:
      - is: p^k * (1 - p)^(n - k)
        why: C'est la probabilité d'un seul chemin de l'arbre. Le coefficient binomial compte ces chemins.
      - is: binomial_cdf(k, n, p)
        why: C'est la probabilité cumulée $P(X \leq << k >>)$, et non celle d'une seule valeur.
  au_moins:
    label: P(X \geq m)
    is: 1 - binomial_cdf(m - 1, n, p)
    within: [0, 1]
    mistakes:
      - is: 1 - binomial_cdf(m, n, p)
        why: Le contraire de « au moins << m >> » est « au plus << m - 1 >> ». La valeur << m >> a été perdue.
      - is: binomial_cdf(m, n, p)
        why: C'est la probabilité d'en avoir au plus << m >>. Pour « au moins », passer par l'événement contraire.
statement: |
  En moyenne, << p | percent >> des << objets >> << succès >>, indépendamment les unes des autres.
  Sur << n >> << objets >>, on note $X$ le nombre de celles qui << succès >>.
parts:
  exactement: {ask: Calculer $P(X = << k >>)$., answer: exactement}
  au_moins: {ask: Calculer la probabilité qu'il y en ait au moins << m >>., answer: au_moins, points: 2}
  espérance:
    ask: Calculer l'espérance de $X$.
    answer: n * p
    decimals: 2
    mistakes:
      - {is: n * p * (1 - p), why: C'est la variance. L'espérance est le nombre moyen de succès.}
