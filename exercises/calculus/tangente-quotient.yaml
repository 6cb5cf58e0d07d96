title: Tangente à une hyperbole
subject: Mathématiques
level: Première
skills: [calculer une dérivée, déterminer une tangente]
variables: [x, y]
parameters:
  a: {min: 1, max: 5}
  b: {one_of: [-7, -5, -4, -3, -2, -1, 1, 2, 3, 5]}
  c: {min: 1, max: 5}
  x0: {one_of: [-3, -2, -1, 1]}
require: [a * c != b, x0 + c == 1 or x0 + c == 2, a * x0 + b != 0]
quantities:
  f: {is: (a * x + b) / (x + c), label: f(x)}
  df:
    is: derivative(f, x)
    label: f'(x)
    mistakes:
      - {is: a, why: La dérivée d'un quotient n'est pas le quotient des dérivées.}
      - {is: (b - a * c) / (x + c)^2, why: 'Le numérateur est $u''v - uv''$, dans cet ordre.'}
  image: f(x=x0)
  pente: df(x=x0)
statement: >-
  Soit $f$ la fonction définie sur $]<< -c >> ; +\infty[$ par $f(x) = << f >>$,
  et $T$ la tangente à sa courbe au point d'abscisse $<< x0 >>$.
parts:
  image: {ask: Calculer $f(<< x0 >>)$., answer: image, form: exact}
  dérivée: {kind: expression, ask: Calculer $f'(x)$., answer: df, points: 2}
  pente: {ask: En déduire le coefficient directeur de $T$., answer: pente, form: exact}
  tangente:
    kind: equation
    ask: Déterminer l'équation réduite de $T$.
    answer: y == pente * (x - x0) + image
    form: solved
    points: 2
    mistakes:
      - {is: y == pente * x + image, why: 'Dans $y = f''(a)(x - a) + f(a)$, il faut $x - a$ et non $x$.'}
