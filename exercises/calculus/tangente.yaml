# Dériver un polynôme, puis écrire l'équation d'une tangente.
title: Dérivée et tangente
subject: Mathématiques
level: Première
skills: [dériver, déterminer une tangente]
variables: [x]
parameters:
  a: {one_of: [-2, -1, 1, 2, 3]}
  b: {min: -5, max: 5}
  c: {min: -9, max: 9}
  d: {min: 1, max: 9}
  x0: {one_of: [-2, -1, 2, 3], label: x_0}
quantities:
  f: {is: a * x^3 + b * x^2 + c * x + d, label: f(x)}
  dérivée:
    label: f'(x)
    is: derivative(f, x)
    mistakes:
      - {is: 3 * a * x^2 + 2 * b * x + (c + d), why: La dérivée d'une constante est nulle.}
      - {is: a * x^2 + b * x + c, why: 'L''exposant descend en facteur : la dérivée de $x^n$ est $nx^{n-1}$.'}
  pente: {is: dérivée(x=x0), label: f'(x_0)}
  image: {is: f(x=x0), label: f(x_0)}
statement: Soit $f$ la fonction définie sur $\mathbb{R}$ par $f(x) = << f >>$.
parts:
  dérivée: {kind: expression, ask: Calculer $f'(x)$., answer: dérivée}
  pente:
    ask: Calculer le coefficient directeur de la tangente à sa courbe au point d'abscisse $<< x0 >>$.
    answer: pente
    decimals: 0
    mistakes:
      - {is: image, why: C'est l'ordonnée du point. La pente de la tangente est le nombre dérivé.}
  tangente:
    kind: expression
    ask: Cette tangente a pour équation $y = t(x)$. Donner $t(x)$.
    answer: pente * (x - x0) + image
    points: 2
    mistakes:
      - {is: pente * x + image, why: 'Cette droite passe par la bonne ordonnée en $0$, et non en $<< x0 >>$.'}
