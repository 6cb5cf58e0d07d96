title: Lire un tableau de variations
subject: Mathématiques
level: Seconde
skills: [lire un tableau de variations, déterminer un extremum]
variables: [x]
parameters:
  a: {min: -9, max: -5}
  b: {min: -4, max: -1}
  c: {min: 3, max: 5}
  d: {min: 6, max: 10}
  haut: {min: 4, max: 9}
  bas: {min: -8, max: -4}
  cas:  # De zéro à trois solutions à la dernière question.
    one_of:
      - {début: {min: -3, max: 2}, fin: {min: -2, max: 3}, k: {min: 10, max: 12}}
      - {début: {min: 1, max: 3}, fin: {min: -3, max: -2}, k: {min: -1, max: 0}}
      - {début: {min: -3, max: 1}, fin: {min: -2, max: 1}, k: {min: 2, max: 3}}
      - {début: {min: -3, max: -2}, fin: {min: 1, max: 3}, k: {min: -1, max: 0}}
  sens: {one_of: [-1, 1]}
quantities:
  images: 'sens * [début, haut, bas, fin]'
  niveau: sens * k
  traversées: '[début < k and k < haut, k < haut, k < fin]'
figures:
  tableau: {variation_table: [sens * début, sens * haut, sens * bas, sens * fin], x: [a, b, c, d], label: f}
statement: |
  Voici le tableau de variations d'une fonction $f$, dont la courbe se trace sans lever le crayon.

  << tableau >>
parts:
  domaine:
    kind: interval
    ask: Quel est l'ensemble de définition de $f$ ?
    answer: a <= x <= d
    mistakes:
      - {is: min(images) <= x <= max(images), why: 'Ce sont les images : l''ensemble de définition se lit sur la ligne des $x$.'}
    steps: [On lit les deux extrémités de la première ligne.]
  maximum:
    ask: Quel est le maximum de $f$ ?
    answer: max(images)
    decimals: 0
    mistakes:
      - {is: b if sens == 1 else c, why: 'C''est la valeur de $x$ où le maximum est atteint : le maximum est son image.'}
    steps:
      - La plus grande image est $f(<< b if sens == 1 else c >>) = << haut if sens == 1 else -bas >>$.
  comparer:
    kind: choice
    ask: Comparer $f(<< b + 1 >>)$ et $f(<< c - 1 >>)$.
    shuffle: false
    choices:
      - {say: $f(<< b + 1 >>) < f(<< c - 1 >>)$, right: sens == -1, why: Une fonction décroissante renverse l'ordre.}
      - {say: $f(<< b + 1 >>) > f(<< c - 1 >>)$, right: sens == 1, why: Une fonction croissante conserve l'ordre.}
      - {say: On ne peut pas savoir.}
    solution: >-
      Les nombres $<< b + 1 >>$ et $<< c - 1 >>$ sont dans $[<< b >> ; << c >>]$, où $f$ est strictement
      <% if sens == 1 %>décroissante<% else %>croissante<% endif %>.
  antécédents:
    ask: Combien l'équation $f(x) = << niveau >>$ a-t-elle de solutions ?
    answer: count(traversées)
    decimals: 0
    steps:
      - Chaque flèche qui passe par la valeur $<< niveau >>$ donne une solution, et les autres n'en donnent pas.
