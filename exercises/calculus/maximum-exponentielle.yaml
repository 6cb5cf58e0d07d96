title: Concentration d'un médicament
subject: Mathématiques
level: Terminale
skills: [calculer une dérivée, étudier des variations, calculer une limite, déterminer un extremum]
variables: {x: nonnegative}
parameters:
  k: {min: 2, max: 30}
  a: {one_of: [0.1, 0.2, 0.25, 0.5, 1, 2]}
quantities:
  f: {is: k * x * exp(-a * x), label: f(x)}
  df:
    is: derivative(f, x)
    label: f'(x)
    mistakes:
      - {is: -a * k * exp(-a * x), why: La dérivée d'un produit n'est pas le produit des dérivées.}
      - {is: k * (1 + x) * exp(-a * x), why: 'La dérivée de $e^u$ est $u''e^u$.'}
  pic: {is: 'solve(df, x)[1]', label: x_0}
statement: >-
  La concentration d'un médicament dans le sang, en mg/L, est modélisée $x$ heures après la prise
  par $f(x) = << f >>$, pour $x \geq 0$.
parts:
  limite:
    ask: Déterminer la limite de $f$ en $+\infty$.
    answer: limit(f, x, inf)
    form: exact
    mistakes:
      - {is: inf, why: 'Par croissances comparées, l''exponentielle l''emporte sur $x$.'}
  dérivée: {kind: expression, ask: Calculer $f'(x)$., answer: df, points: 2}
  pic: {ask: Résoudre l'équation $f'(x) = 0$., answer: pic, form: exact}
  variations:
    kind: variation_table
    ask: Dresser le tableau de variations de $f$ sur $[0 ; +\infty[$, avec des valeurs exactes.
    answer: f
    points: 3
  maximum:
    ask: Quelle est la concentration maximale ?
    answer: f(x=pic)
    decimals: 1
    unit: mg/L
    mistakes:
      - {is: pic, why: 'C''est l''instant du maximum : la concentration est son image par $f$.'}
