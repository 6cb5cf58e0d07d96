title: Cercle trigonométrique
subject: Mathématiques
level: Première
skills: [utiliser la trigonométrie, résoudre une équation trigonométrique]
variables: [x]
parameters:
  d: {one_of: [3, 4, 6]}
  k: {min: -5, max: 5}
  tours: {one_of: [-9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
require: ['gcd(k, d) == 1', abs(k) < d]
quantities:
  t: (k + 2 * d * tours) * pi / d
  alpha: {is: k * pi / d, label: \alpha}
  cosinus: {is: cos(alpha), label: \cos t}
  sinus: {is: sin(alpha), label: \sin t}
figures:
  cercle:
    width: 4
    points: {O: [0, 0], I: [1, 0], J: [0, 1], M: [cos(alpha), sin(alpha)]}
    geometry:
      - {circle: O, radius: 1}
      - {segment: [[-1, 0], I]}
      - {segment: [[0, -1], J]}
      - {segment: [O, M]}
      - {segment: [[cos(alpha), 0], M, [0, sin(alpha)]], dashed: true}
statement: Sur le cercle trigonométrique, $M$ est le point image du réel $t = << t >>$.
parts:
  mesure:
    ask: Quel réel $\alpha$ de $]-\pi ; \pi]$ a aussi pour image $M$ ?
    answer: alpha
    form: exact
    mistakes:
      - {is: alpha - sign(k) * pi, why: 'On ajoute ou on retranche des tours complets, donc des multiples de $2\pi$.'}
    steps:
      - $<< t >> = << alpha >> <% if tours > 0 %>+<% else %>-<% endif %> << tours | abs >> \times 2\pi$
    solution: << cercle >>
  cosinus:
    ask: En déduire $\cos t$.
    answer: cosinus
    form: exact
    mistakes:
      - {is: -cosinus, why: 'Le cosinus est l''abscisse de $M$ : son signe se lit sur le cercle.'}
  sinus:
    ask: Donner de même $\sin t$.
    answer: sinus
    form: exact
    mistakes:
      - {is: -sinus, why: 'Le sinus est l''ordonnée de $M$ : son signe se lit sur le cercle.'}
  équation:
    kind: set
    ask: Résoudre dans $]-\pi ; \pi]$ l'équation $\cos x = \cos t$.
    answer: [alpha, -alpha]
    form: exact
    steps:
      - Deux points du cercle ont cette abscisse, $M$ et son symétrique par rapport à l'axe des abscisses.
