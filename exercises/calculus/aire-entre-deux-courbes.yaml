title: Aire entre deux courbes
subject: Mathématiques
level: Terminale
skills: [déterminer une primitive, calculer une intégrale]
variables: [x]
parameters:
  r: {min: -4, max: 4}
  s: {min: -2, max: 7}
  m: {one_of: [-1, 1, 2]}
  p: {min: 2, max: 8}
require: [s - r >= 2, s - r <= 6, r * s != 0, m * r + p > 0, m * s + p > 0]
quantities:
  b: m + r + s
  c: p - r * s
  f: {is: -x^2 + b * x + c, label: f(x)}
  g: {is: m * x + p, label: g(x)}
  h:
    is: expand(f - g)
    label: h(x)
    mistakes:
      - {is: f - m * x + p, why: 'On retranche tout $g(x)$ : il faut des parenthèses.'}
  bornes: solve(h, x)
  H: {is: 'integral(h, x)', label: H(x)}
figures:
  courbes:
    width: 8
    grid: false
    x_range: [r - 1, s + 1]
    plot:
      - {area: f, base: g, from: r, to: s}
      - {curve: f, label: $y = f(x)$}
      - {curve: g, label: $y = g(x)$}
statement: |
  On a grisé le domaine compris entre les courbes des fonctions définies par $f(x) = << f >>$ et $g(x) = << g >>$.

  << courbes >>
parts:
  différence: {kind: expression, ask: Réduire $h(x) = f(x) - g(x)$., answer: h, form: expanded}
  bornes: {kind: set, ask: Calculer les abscisses des points communs aux deux courbes., answer: bornes, form: exact}
  primitive:
    kind: expression
    ask: Déterminer une primitive $H$ de $h$.
    answer: H
    up_to_constant: true
    mistakes:
      - {is: 'derivative(h, x)', why: 'C''est la dérivée de $h$ : on cherche une fonction dont $h$ est la dérivée.'}
  aire:
    ask: En déduire l'aire du domaine grisé.
    answer: H(x=bornes[2]) - H(x=bornes[1])
    form: exact
    unit: u.a.
    points: 2
    mistakes:
      - {is: 'integral(f, x, r, s)', why: 'C''est l''aire sous la courbe de $f$ : il faut intégrer $f - g$.'}
