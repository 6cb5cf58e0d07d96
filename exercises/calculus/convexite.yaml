title: Convexité et point d'inflexion
subject: Mathématiques
level: Terminale
skills: [calculer une dérivée, étudier la convexité]
variables: [x]
parameters:
  a: {one_of: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]}
  m: {one_of: [-9, -8, -7, -6, -5, -4, -3, 1, 2, 3, 4, 5, 6]}
quantities:
  b: a * m
  f: {is: (a * x + b) * exp(x), label: f(x)}
  df:
    is: derivative(f, x)
    label: f'(x)
    mistakes:
      - {is: a * exp(x), why: La dérivée d'un produit n'est pas le produit des dérivées.}
  ddf: {is: 'derivative(df, x)', label: f''(x)}
  xI: {is: 'solve(ddf, x)[1]', label: x_I}
  yI: {is: f(x=xI), label: y_I}
statement: Soit $f$ la fonction définie sur $\mathbb{R}$ par $f(x) = << f >>$.
parts:
  dérivée: {kind: expression, ask: Calculer $f'(x)$., answer: df}
  seconde: {kind: expression, ask: Calculer $f''(x)$., answer: ddf}
  convexe:
    kind: interval
    ask: Quel est le plus grand intervalle sur lequel $f$ est convexe ?
    answer: ddf >= 0
    points: 2
    mistakes:
      - {is: df >= 0, why: 'Le signe de $f''$ donne les variations : la convexité dépend de celui de $f''''$.'}
      - {is: ddf <= 0, why: Une fonction est convexe là où sa dérivée seconde est positive.}
  inflexion:
    kind: vector
    ask: Donner les coordonnées du point d'inflexion $I$ de la courbe de $f$.
    answer: [xI, yI]
    form: exact
    solution: La dérivée seconde s'annule en $x_I$ en changeant de signe.
