title: Refroidissement d'un plat
subject: Mathématiques
level: Terminale
skills: [résoudre une équation différentielle, utiliser le logarithme]
variables: {t: real}
parameters:
  k: {one_of: [0.02, 0.04, 0.05, 0.1]}
  ambiante: {min: 18, max: 25}
  départ: {min: 140, max: 220, step: 10}
  cible: {min: 40, max: 60, step: 5}
  durée: {one_of: [5, 10, 15]}
quantities:
  b: k * ambiante
  constante:
    is: b / k
    label: y_0
    mistakes:
      - {is: -b / k, why: 'La solution constante de $y'' = ay + b$ est $-\frac{b}{a}$, et ici $a$ est négatif.'}
  C: départ - constante
  f:
    is: C * exp(-k * t) + constante
    label: f(t)
    mistakes:
      - {is: départ * exp(-k * t) + constante, why: 'La constante $C$ se calcule avec $f(0) = C + y_0$.'}
      - {is: C * exp(k * t) + constante, why: 'Les solutions de $y'' = ay$ sont les $Ce^{at}$, avec le signe de $a$.'}
statement: >-
  Un plat sort du four à << départ >> °C. Sa température $f(t)$, en degrés Celsius après $t$ minutes,
  est solution de l'équation différentielle $y' = << -k >> y + << b >>$.
parts:
  constante:
    ask: Déterminer la solution constante $y_0$ de cette équation.
    answer: constante
    decimals: 0
    steps:
      - Une fonction constante a une dérivée nulle, donc $0 = << -k >> y_0 + << b >>$.
      - $y_0 = \dfrac{<< b >>}{<< k >>} = << ambiante >>$
  solution:
    kind: expression
    ask: Exprimer $f(t)$ en fonction de $t$.
    answer: f
    points: 2
    steps:
      - Les solutions sont les fonctions $t \mapsto C e^{<< -k >> t} + << ambiante >>$, où $C$ est un réel.
      - $f(0) = C + << ambiante >> = << départ >>$, donc $C = << C >>$.
  température: {ask: 'Quelle est la température du plat après << durée >> minutes ?', answer: f(t=durée), decimals: 1, unit: °C}
  attente:
    ask: Au bout de combien de temps le plat est-il à << cible >> °C ?
    answer: solve(f == cible, t)[1]
    decimals: 1
    unit: min
    points: 2
