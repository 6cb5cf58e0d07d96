title: Cercle et tangente
subject: Mathématiques
level: Première
skills: [déterminer une équation de cercle, déterminer une équation de droite]
variables: [x, y]
parameters:
  a: {one_of: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]}
  b: {one_of: [-4, -3, -2, -1, 1, 2, 3, 4]}
  u: {min: 1, max: 4}
  v: {one_of: [-4, -3, -2, -1, 1, 2, 3]}
quantities:
  xA: {is: a - u, label: x_A}
  yA: {is: b - v, label: y_A}
  xB: {is: a + u, label: x_B}
  yB: {is: b + v, label: y_B}
  xK: {is: (xA + xB) / 2, label: x_K}
  yK: {is: (yA + yB) / 2, label: y_K}
  r:
    is: sqrt((xB - xK)^2 + (yB - yK)^2)
    mistakes:
      - {is: sqrt((xB - xA)^2 + (yB - yA)^2), why: 'C''est le diamètre : le rayon en est la moitié.', credit: 0.5}
statement: >-
  Dans un repère orthonormé, $\mathcal{C}$ est le cercle de diamètre $[AB]$,
  avec $A(<< xA >> ; << yA >>)$ et $B(<< xB >> ; << yB >>)$.
parts:
  centre:
    kind: vector
    ask: Calculer les coordonnées de son centre $K$.
    answer: [xK, yK]
    mistakes:
      - {is: '[u, v]', why: Les coordonnées du milieu sont des demi-sommes.}
  rayon: {ask: Calculer son rayon $r$., answer: r, form: exact}
  cercle:
    kind: equation
    ask: Donner une équation de $\mathcal{C}$.
    answer: (x - xK)^2 + (y - yK)^2 == r^2
    steps: ['Le cercle de centre $K$ et de rayon $r$ a pour équation $(x - x_K)^2 + (y - y_K)^2 = r^2$.']
    mistakes:
      - {is: (x - xK)^2 + (y - yK)^2 == r, why: Le second membre est le carré du rayon., credit: 0.5}
      - {is: (x + xK)^2 + (y + yK)^2 == r^2, why: On retranche les coordonnées du centre.}
  tangente:
    kind: equation
    ask: Déterminer une équation cartésienne de la tangente à $\mathcal{C}$ en $B$.
    answer: (xB - xK) * (x - xB) + (yB - yK) * (y - yB) == 0
    points: 2
    solution: La tangente passe par $B$ et a pour vecteur normal $\overrightarrow{KB}(<< u >> ; << v >>)$.
    mistakes:
      - {is: v * (x - xB) - u * (y - yB) == 0, why: 'C''est la droite $(KB)$ : la tangente lui est perpendiculaire.'}
