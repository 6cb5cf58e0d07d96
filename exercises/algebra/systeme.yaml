title: Un système à la billetterie
subject: Mathématiques
level: Seconde
skills: [mettre en équation, résoudre un système]
variables: [x, y]
parameters:
  adulte: {min: 9, max: 16}
  enfant: {min: 4, max: 8}
  a: {min: 2, max: 5}
  b: {min: 2, max: 6}
  c: {min: 2, max: 5}
  d: {min: 2, max: 7}
  n: {min: 6, max: 9}
  m: {min: 12, max: 25}
require: [a * d - b * c > 1, a != b, c != d, a != c]
quantities:
  s: a * adulte + b * enfant
  t: c * adulte + d * enfant
  prix: solve_system(matrix([[a, b], [c, d]]), [s, t])
statement: |
  Au musée, un groupe de << a >> adultes et << b >> enfants paie << s >> €.
  Un groupe de << c >> adultes et << d >> enfants paie << t >> €.

  On note $x$ le prix d'un billet pour adulte et $y$ celui d'un billet pour enfant, en euros.
parts:
  première:
    kind: equation
    ask: Traduire par une équation ce que paie le premier groupe.
    answer: a * x + b * y == s
    mistakes:
      - {is: b * x + a * y == s, why: 'C''est $x$ qui désigne le prix pour un adulte.'}
  seconde:
    kind: equation
    ask: Faire de même pour le second groupe.
    answer: c * x + d * y == t
    mistakes:
      - {is: d * x + c * y == t, why: 'C''est $x$ qui désigne le prix pour un adulte.'}
  solution:
    kind: vector
    ask: Résoudre le système de ces deux équations, et donner le couple $(x ; y)$.
    answer: prix
    points: 2
    mistakes:
      - {is: '[enfant, adulte]', why: 'Dans le couple, $x$ vient en premier.', credit: 0.5}
    steps:
      - On multiplie la première équation par << c >> et la seconde par << a >>.
      - $<< a * c >>x + << b * c >>y = << c * s >>$ et $<< a * c >>x + << a * d >>y = << a * t >>$
      - Par soustraction, $<< a * d - b * c >>y = << a * t - c * s >>$, donc $y = << enfant >>$.
      - Alors $<< a >>x + << b * enfant >> = << s >>$, donc $x = << adulte >>$.
  sortie:
    ask: Combien paiera un groupe de << n >> adultes et << m >> enfants ?
    answer: n * prix[1] + m * prix[2]
    decimals: 0
    unit: €
    steps:
      - $<< n >> \times << adulte >> + << m >> \times << enfant >> = << n * adulte + m * enfant >>$
