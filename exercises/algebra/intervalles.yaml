title: Intervalles et valeur absolue
subject: Mathématiques
level: Seconde
skills: [utiliser les intervalles, interpréter une valeur absolue]
variables: [x]
parameters:
  a: {min: -7, max: -1}
  c: {min: 1, max: 6}
  r: {min: 2, max: 6}
  b: {min: -2, max: 6}
require: [a < c - r, c - r < b, b < c + r]
quantities:
  I: solutions(a < x <= b)
  J:
    is: solutions(abs(x - c) < r)
    mistakes:
      - {is: solutions(abs(x + c) < r), why: '$|x - a|$ est la distance entre $x$ et $a$, et non entre $x$ et $-a$.'}
      - {is: solutions(x < c + r), why: Une distance se mesure des deux côtés du centre.}
figures:
  droite: {number_line: [-8, 8], step: 1, set: I}
  superposés:
    number_line: [-8, 12]
    step: 2
    subdivisions: 2
    intervals:
      - {from: a, to: b, from_open: true, label: I}
      - {from: c - r, to: c + r, from_open: true, to_open: true, label: J}
statement: |
  L'intervalle $I$ est représenté sur cette droite graduée.

  << droite >>

  On note $J$ l'ensemble des réels $x$ tels que $|x - << c >>| < << r >>$.
parts:
  lecture:
    kind: interval
    ask: Écrire $I$ avec des crochets.
    answer: I
    steps:
      - La borne $<< a >>$ est exclue et la borne $<< b >>$ est incluse.
  distance:
    kind: interval
    ask: Écrire $J$ sous la forme d'un intervalle.
    answer: J
    steps:
      - La distance entre $x$ et $<< c >>$ est strictement inférieure à $<< r >>$.
      - $<< c >> - << r >> < x < << c >> + << r >>$
  intersection:
    kind: interval
    ask: Déterminer $I \cap J$.
    answer: I and J
    solution: << superposés >>
    mistakes:
      - {is: I or J, why: L'intersection ne garde que les nombres qui sont dans les deux intervalles à la fois.}
  réunion:
    kind: interval
    ask: Déterminer $I \cup J$.
    answer: I or J
    steps: ['Sur le même dessin, on garde tout ce que couvre au moins un des deux intervalles.']
    mistakes:
      - {is: I and J, why: La réunion contient tous les nombres qui sont dans l'un au moins des deux intervalles.}
