title: Distance d'un point à un plan
subject: Mathématiques
level: Terminale
skills: [déterminer une équation de plan, calculer avec des coordonnées, calculer une distance]
variables: [x, y, z, t]
parameters:
  a: {min: 1, max: 3}
  b: {one_of: [-3, -2, -1, 1, 2]}
  c: {one_of: [-2, -1, 1, 2, 3]}
  xH: {min: -3, max: 4}
  yH: {min: -3, max: 4}
  zH: {min: -3, max: 4}
  k: {one_of: [-3, -2, -1, 1, 2, 3]}
require: ['gcd(gcd(a, b), c) == 1', d != 0]
quantities:
  xA: {is: xH + b, label: x_A}
  yA: {is: yH - a + c, label: y_A}
  zA: {is: zH - b, label: z_A}
  xM: {is: xH - k * a, label: x_M}
  yM: {is: yH - k * b, label: y_M}
  zM: {is: zH - k * c, label: z_M}
  d: -(a * xA + b * yA + c * zA)
  plan: a * x + b * y + c * z + d
  tH: {is: 'solve(plan(x=xM + a * t, y=yM + b * t, z=zM + c * t), t)[1]', label: t}
  H: '[xM + a * tH, yM + b * tH, zM + c * tH]'
statement: |
  Dans un repère orthonormé de l'espace, le plan $\mathcal{P}$ passe par $A(<< xA >> ; << yA >> ; << zA >>)$ et a pour
  vecteur normal $\vec{n}(<< a >> ; << b >> ; << c >>)$. La droite $\Delta$ passe par $M(<< xM >> ; << yM >> ; << zM >>)$ et
  est orthogonale à $\mathcal{P}$. Elle a pour représentation paramétrique, avec $t$ réel :

  $$x = << xM >> + << a >>t, \quad y = << yM >> + << b >>t, \quad z = << zM >> + << c >>t.$$
parts:
  plan:
    kind: equation
    ask: Déterminer une équation cartésienne de $\mathcal{P}$.
    answer: plan == 0
    points: 2
    mistakes:
      - {is: a * x + b * y + c * z - d == 0, why: 'Les coordonnées de $A$ doivent vérifier l''équation : le signe de la constante est faux.', credit: 0.5}
    steps:
      - D'après son vecteur normal, $\mathcal{P}$ a une équation de la forme $<< a * x + b * y + c * z >> + d = 0$.
      - Le point $A$ est dans $\mathcal{P}$, donc $<< a >> \times << xA >> + << b >> \times << yA >> + << c >> \times << zA >> + d = 0$ et $d = << d >>$.
  paramètre:
    ask: Pour quelle valeur de $t$ le point de $\Delta$ est-il dans $\mathcal{P}$ ?
    answer: tH
    form: exact
    steps:
      - On remplace $x$, $y$ et $z$ par leurs expressions dans l'équation de $\mathcal{P}$, puis on réduit.
      - $<< a^2 + b^2 + c^2 >>t + << a * xM + b * yM + c * zM + d >> = 0$, donc $t = << tH >>$.
  projeté:
    kind: vector
    ask: En déduire les coordonnées du projeté orthogonal $H$ de $M$ sur $\mathcal{P}$.
    answer: H
  distance:
    ask: Calculer la distance du point $M$ au plan $\mathcal{P}$.
    answer: norm(H - [xM, yM, zM])
    form: exact
    mistakes:
      - {is: 'norm([xA - xM, yA - yM, zA - zM])', why: 'C''est $MA$ : la distance au plan est $MH$.'}
    steps:
      - $\overrightarrow{MH}$ a pour coordonnées $(<< k * a >> ; << k * b >> ; << k * c >>)$.
      - $MH = \sqrt{<< (k * a)^2 >> + << (k * b)^2 >> + << (k * c)^2 >>}$
