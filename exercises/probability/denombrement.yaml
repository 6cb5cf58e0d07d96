title: Former une délégation
subject: Mathématiques
level: Terminale
skills: [dénombrer, calculer une probabilité]
parameters:
  f: {min: 7, max: 18}
  g: {min: 6, max: 16}
  k: {min: 4, max: 5}
  j: {min: 2, max: 3}
require: [f != g]
quantities:
  n: f + g
  total:
    is: choose(n, k)
    label: N
    mistakes:
      - {is: 'choose(n, k) * k!', why: 'Dans une délégation, l''ordre ne compte pas.'}
  favorables:
    is: choose(f, j) * choose(g, k - j)
    label: F
    mistakes:
      - {is: 'choose(f, j) + choose(g, k - j)', why: 'On choisit les filles, puis les garçons : les nombres de choix se multiplient.'}
      - {is: 'choose(f, j)', why: Il faut aussi choisir les garçons qui complètent la délégation.}
statement: Un club compte << n >> membres, dont << f >> filles et << g >> garçons.
parts:
  bureau:
    ask: De combien de façons peut-on attribuer la présidence, la trésorerie et le secrétariat à trois membres différents ?
    answer: n * (n - 1) * (n - 2)
    steps: ['$<< n >> \times << n - 1 >> \times << n - 2 >> = << n * (n - 1) * (n - 2) >>$']
    decimals: 0
    mistakes:
      - {is: 'choose(n, 3)', why: 'Les trois rôles sont distincts : l''ordre compte.'}
      - {is: n^3, why: Un membre ne peut pas tenir deux rôles.}
  délégations: {ask: 'Quel est le nombre $N$ de délégations de << k >> membres ?', answer: total, decimals: 0}
  favorables: {ask: 'Quel est le nombre $F$ de celles qui comptent exactement << j >> filles ?', answer: favorables, decimals: 0}
  probabilité:
    ask: On tire une délégation au sort. Quelle est la probabilité qu'elle compte exactement << j >> filles ?
    answer: favorables / total
