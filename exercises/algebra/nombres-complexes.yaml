title: Formes d'un nombre complexe
subject: Mathématiques
level: Terminale
skills: [calculer avec des nombres complexes, utiliser la trigonométrie]
parameters:
  forme:
    one_of:
      - {carré_re: 1, carré_im: 3}
      - {carré_re: 3, carré_im: 1}
      - {carré_re: 1, carré_im: 1}
  k: {min: 1, max: 4}
  signe_re: {one_of: [-1, 1]}
  signe_im: {one_of: [-1, 1]}
  n: {min: 3, max: 4}
  a: {min: 1, max: 5}
  b: {one_of: [-3, -2, -1, 1, 2, 3]}
  c: {min: 1, max: 3}
  d: {one_of: [-2, -1, 1, 2]}
require: [a * d != b * c]
quantities:
  u: a + b * i
  v: c + d * i
  z: k * signe_re * sqrt(carré_re) + k * signe_im * sqrt(carré_im) * i
  r: {is: abs(z), label: r}
  theta: {is: arg(z), label: \theta}
statement: On donne les nombres complexes $u = << u >>$, $v = << v >>$ et $z = << z >>$.
parts:
  quotient:
    ask: Écrire $\dfrac{u}{v}$ sous forme algébrique.
    answer: u / v
    form: exact
    points: 2
    mistakes:
      - {is: a / c + b / d * i, why: On multiplie le numérateur et le dénominateur par le conjugué de $v$.}
  module:
    ask: Calculer le module $r$ de $z$.
    answer: r
    form: exact
    mistakes:
      - {is: r^2, why: Il reste à prendre la racine carrée., credit: 0.5}
  argument:
    ask: Déterminer un argument $\theta$ de $z$.
    answer: theta
    form: exact
    modulo: 2 * pi
    mistakes:
      - {is: -theta, why: Le signe de $\sin \theta$ est celui de la partie imaginaire.}
  puissance:
    ask: En déduire une forme exponentielle de $z^{<< n >>}$.
    answer: r^n * exp(i * n * theta)
    form: exponential
    solution: Plus directement, $z^{<< n >>} = r^{<< n >>} e^{<< n >> i \theta}$.
    mistakes:
      - {is: r * exp(i * n * theta), why: Le module est lui aussi élevé à la puissance << n >>.}
