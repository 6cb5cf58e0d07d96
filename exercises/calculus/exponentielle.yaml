title: Calculer avec l'exponentielle
subject: Mathématiques
level: Première
skills: [utiliser l'exponentielle, résoudre une inéquation, calculer une dérivée]
variables: [x]
parameters:
  a: {min: 2, max: 4}
  n: {min: 2, max: 3}
  b: {min: 1, max: 7}
  c: {min: 2, max: 9}
  k: {min: 1, max: 6}
require: [abs(a * n - c) >= 2, k != b]
quantities:
  m: a * n - c
  exposant:
    is: m * x + b
    label: u(x)
    mistakes:
      - {is: (a + n - c) * x + b, why: 'On multiplie les exposants : $(e^a)^n = e^{na}$.'}
      - {is: (a * n + c) * x - b, why: 'Diviser par $e^b$ revient à retrancher $b$ à l''exposant.'}
      - {is: m * x - b, why: 'On retranche tout l''exposant du dénominateur : il faut des parenthèses.'}
  f: {is: exp(exposant), label: f(x)}
statement: Pour tout réel $x$, on pose $f(x) = \dfrac{\left(e^{<< a >>x}\right)^{<< n >>}}{e^{<< c >>x - << b >>}}$.
parts:
  exposant:
    kind: expression
    ask: On peut écrire $f(x) = e^{u(x)}$. Donner $u(x)$ sous forme réduite.
    answer: exposant
    form: expanded
    steps:
      - $f(x) = \dfrac{e^{<< a * n >>x}}{e^{<< c >>x - << b >>}} = e^{<< a * n >>x - (<< c >>x - << b >>)} = e^{<< exposant >>}$
  équation:
    ask: Résoudre l'équation $f(x) = 1$.
    answer: solve(exposant == 0, x)[1]
    form: exact
    solution: En effet, $e^{u(x)} = e^0$ équivaut à $u(x) = 0$.
    mistakes:
      - {is: (1 - b) / m, why: 'Comme $1 = e^0$, l''exposant doit être nul.'}
  inéquation:
    kind: interval
    ask: Résoudre l'inéquation $f(x) \geq e^{<< -k >>}$.
    answer: exposant >= -k
    solution: La fonction exponentielle est strictement croissante, donc il suffit de comparer les exposants.
    mistakes:
      - {is: exposant <= -k, why: Le sens de l'inégalité ne change que si l'on divise par un nombre négatif.}
  dérivée:
    kind: expression
    ask: Calculer $f'(x)$.
    answer: derivative(f, x)
    mistakes:
      - {is: f, why: 'La dérivée de $e^{ax + b}$ est $a e^{ax + b}$.'}
