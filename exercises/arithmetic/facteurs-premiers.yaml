title: Facteurs premiers et fraction irréductible
subject: Mathématiques
level: Seconde
skills: [décomposer en facteurs premiers, utiliser la divisibilité]
parameters:
  g: {one_of: [10, 14, 15, 21, 22, 26, 33, 34, 35, 39, 55, 65]}
  u: {one_of: [2, 3, 4, 5, 7, 9, 11, 13]}
  v: {one_of: [7, 8, 9, 11, 13, 14, 15, 17, 19]}
require: ['gcd(u, v) == 1', u < v]
quantities:
  a: g * u
  b: g * v
  facteurs_a: prime_factors(a)
  facteurs_b: prime_factors(b)
  premiers: unique(facteurs_a)
  d: gcd(a, b)
statement: >-
  Une fleuriste a << a >> roses et << b >> tulipes. Elle veut composer des bouquets identiques,
  en utilisant toutes ses fleurs.
parts:
  premiers:
    kind: set
    ask: Quels sont les diviseurs premiers de << a >> ?
    answer: premiers
    form: exact
    mistakes:
      - {is: 'join(1, premiers)', why: 1 n'est pas un nombre premier., credit: 0.5}
    steps:
      - $<< a >> = <% for p in facteurs_a %><< p >><% if not loop.last %> \times <% endif %><% endfor %>$
  bouquets:
    ask: Combien de bouquets peut-elle composer au maximum ?
    answer: d
    decimals: 0
    points: 2
    mistakes:
      - {is: 'lcm(a, b)', why: Le nombre de bouquets est un diviseur commun et non un multiple commun.}
    steps:
      - $<< b >> = <% for p in facteurs_b %><< p >><% if not loop.last %> \times <% endif %><% endfor %>$
      - Le plus grand diviseur commun à << a >> et à << b >> est le produit de leurs facteurs communs, soit << d >>.
  fleurs:
    ask: Combien chaque bouquet compte-t-il alors de fleurs ?
    answer: (a + b) / d
    decimals: 0
    steps:
      - $<< a >> \div << d >> = << u >>$ roses et $<< b >> \div << d >> = << v >>$ tulipes.
  fraction:
    ask: Écrire $\dfrac{<< a >>}{<< b >>}$ sous forme irréductible.
    answer: a / b
    form: fraction
    steps:
      - $\dfrac{<< a >>}{<< b >>} = \dfrac{<< d >> \times << u >>}{<< d >> \times << v >>} = \dfrac{<< u >>}{<< v >>}$
