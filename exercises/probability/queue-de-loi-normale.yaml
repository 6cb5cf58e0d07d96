title: Aire sous une courbe de Gauss
subject: Statistique
level: Supérieur
skills: [utiliser la loi normale, lire un graphique]
parameters:
  mu: {min: 40, max: 60, step: 5, label: \mu}
  sigma: {one_of: [4, 5, 8, 10], label: \sigma}
  écart: {min: 2, max: 16}
  risque: {one_of: [0.01, 0.02, 0.05, 0.1], label: \alpha}
quantities:
  a: mu + écart
  b: mu - écart
  z:
    is: (a - mu) / sigma
    mistakes:
      - {is: (a - mu) / sigma^2, why: 'On divise par l''écart type, et non par la variance.'}
  p:
    is: 1 - normal_cdf(z)
    within: [0, 1]
    mistakes:
      - {is: normal_cdf(z), why: C'est l'aire à gauche de << a >>. La zone grisée est à droite.}
  u: normal_quantile(1 - risque)
require: [z >= 0.5, z <= 2, z != 1, 'mod(100 * z, 1) == 0']
figures:
  densité:
    alt: Une courbe en cloche centrée en << mu >>, grisée à droite de << a >>.
    x_title: Durée (min)
    x_range: [mu - 3.5 * sigma, mu + 3.5 * sigma]
    width: 9
    grid: false
    plot:
      - {curve: 'normal_pdf(x, mu, sigma)'}
      - {area: 'normal_pdf(x, mu, sigma)', from: a, label: $p$}
statement: |
  La durée $X$ d'un trajet, en minutes, suit la loi normale d'espérance $\mu = << mu >>$ et d'écart type
  $\sigma = << sigma >>$. Sous sa densité, la zone grisée commence à $a = << a >>$.

  << densité >>
parts:
  réduite: {ask: Calculer la valeur centrée réduite $z$ qui correspond à $a$., answer: z, decimals: 2}
  queue: {ask: En déduire l'aire $p$ de la zone grisée., answer: p}
  centre:
    ask: En déduire $P(<< b >> \leq X \leq << a >>)$.
    answer: 1 - 2 * p
    solution: L'intervalle est centré en $\mu$, donc les deux queues ont la même aire.
    mistakes:
      - {is: 1 - p, why: Il faut retirer les deux queues.}
  durée:
    ask: Quelle durée, en minutes, n'est dépassée qu'avec la probabilité $\alpha = << risque >>$ ?
    answer: mu + u * sigma
    decimals: 1
    mistakes:
      - {is: mu - u * sigma, why: Cette durée est dépassée presque à chaque trajet.}
