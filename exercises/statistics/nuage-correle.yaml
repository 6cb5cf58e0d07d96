title: Lire un nuage de points
subject: Statistique
level: Supérieur
skills: [lire un graphique, interpréter une corrélation, ajuster une droite]
parameters:
  pente: {one_of: [-1.2, -0.8, 0.8, 1.2]}
  bruit: {one_of: [3, 14]}
  centre: {min: 60, max: 90, step: 10}
  X: {mean: 50, deviation: 10, step: 0.1, length: 60}
  Y: {mean: centre + pente * (X - 50), deviation: bruit, step: 0.1, length: 60}
  x0: {one_of: [35, 40, 60, 65], label: x_0}
quantities:
  r: correlation(X, Y)
  mx: {is: 'round(mean(X), 1)', label: '\bar{x}'}
  my: {is: 'round(mean(Y), 1)', label: '\bar{y}'}
  vx: {is: 'round(variance(X))', label: 's_x^2'}
  c: {is: 'round(covariance(X, Y))', label: 's_{xy}'}
  a:
    is: c / vx
    mistakes:
      - {is: vx / c, why: La pente est la covariance divisée par la variance de $x$.}
require: [abs(r) > 0.92 or 0.4 < abs(r) < 0.6]
figures:
  nuage:
    alt: Un nuage de soixante points, <% if r | abs > 0.9 %>étroit<% else %>large<% endif %>, qui <% if r > 0 %>monte<% else %>descend<% endif %> vers la droite.
    x_title: $x$
    y_title: $y$
    width: 9
    plot: {x: X, points: Y}
statement: |
  On a mesuré deux variables $x$ et $y$ sur soixante individus.

  << nuage >>
parts:
  corrélation:
    kind: choice
    ask: De quelle valeur le coefficient de corrélation linéaire est-il le plus proche ?
    shuffle: false
    choices:
      - {say: '$-0{,}95$', right: r < -0.9}
      - {say: '$-0{,}5$', right: -0.9 < r < 0}
      - {say: $0$, why: Le nuage a une direction nette.}
      - {say: '$0{,}5$', right: 0 < r < 0.9}
      - {say: '$0{,}95$', right: r > 0.9}
    solution: Le signe est celui de la pente du nuage. Plus le nuage est étroit, plus $|r|$ est proche de 1.
  pente:
    ask: La variance de $x$ est $s_x^2 = << vx >>$ et la covariance est $s_{xy} = << c >>$. Calculer la pente $a$ de la droite de régression de $y$ en $x$.
    answer: a
  prévision:
    ask: Les moyennes sont $\bar{x} = << mx >>$ et $\bar{y} = << my >>$. Quelle valeur de $y$ cette droite prévoit-elle pour $x_0 = << x0 >>$ ?
    answer: my + a * (x0 - mx)
    decimals: 1
    mistakes:
      - {is: my + a * x0, why: 'La droite passe par le point moyen : $\bar{y}$ n''est pas son ordonnée à l''origine.'}
  unité:
    kind: choice
    ask: On multiplie toutes les valeurs de $y$ par 10. Qu'est-ce qui est multiplié par 10 ?
    pick: many
    show: 3
    choices:
      - {say: La pente $a$, right: true}
      - {say: La covariance, right: true}
      - {say: L'écart type de $y$, right: true}
      - {say: Le coefficient de corrélation, why: Il ne dépend pas des unités.}
      - {say: La variance de $y$, why: Elle est multipliée par 100.}
