title: Gain à une loterie
subject: Mathématiques
level: Première
skills: [déterminer une loi de probabilité, calculer une espérance]
parameters:
  n: {one_of: [20, 25, 50]}
  rouges: {min: 1, max: 3}
  bleus: {min: 4, max: 8}
  mise: {min: 2, max: 4}
  petit: {min: 5, max: 8}
  gros: {min: 10, max: 30, step: 5}
require: [E != 0]
quantities:
  x1: {is: -mise, label: x_1}
  x2: {is: petit - mise, label: x_2}
  x3: {is: gros - mise, label: x_3}
  p1: {is: (n - bleus - rouges) / n, label: p_1, within: [0, 1]}
  p2: {is: bleus / n, label: p_2, within: [0, 1]}
  p3: {is: rouges / n, label: p_3, within: [0, 1]}
  E:
    is: p1 * x1 + p2 * x2 + p3 * x3
    label: E(X)
    mistakes:
      - {is: (x1 + x2 + x3) / 3, why: Chaque valeur doit être pondérée par sa probabilité.}
      - {is: p2 * petit + p3 * gros, why: Le gain tient compte de la mise.}
  V:
    is: p1 * x1^2 + p2 * x2^2 + p3 * x3^2 - E^2
    label: V(X)
  sigma:
    is: sqrt(V)
    label: \sigma(X)
    mistakes:
      - {is: V, why: 'C''est la variance : l''écart type en est la racine carrée.', credit: 0.5}
statement: >-
  Une roue a << n >> secteurs identiques : << rouges >> rouge<% if rouges > 1 %>s<% endif %>, << bleus >> bleus, et
  les autres blancs. On mise << mise >> € pour la lancer. On reçoit << gros >> € sur le rouge, << petit >> € sur le
  bleu et rien sur le blanc. On note $X$ le gain en euros, mise déduite.
parts:
  loi:
    kind: table
    ask: Compléter la loi de probabilité de $X$.
    columns: [Blanc, Bleu, Rouge]
    rows: [$x_i$, $p_i = P(X = x_i)$]
    cells: [[x1, x2, x3], [p1, p2, p3]]
    decimals: 2
    points: 3
    steps:
      - On retranche la mise à chaque lot, ce qui donne $<< x1 >>$, $<< x2 >>$ et $<< x3 >>$.
      - Les secteurs sont équiprobables, d'où $\frac{<< n - bleus - rouges >>}{<< n >>}$, $\frac{<< bleus >>}{<< n >>}$ et $\frac{<< rouges >>}{<< n >>}$.
  espérance: {ask: Calculer l'espérance de $X$., answer: E, decimals: 2, unit: €}
  écart_type: {ask: Calculer l'écart type de $X$., answer: sigma, decimals: 2, unit: €}
  équitable:
    ask: Pour quelle mise le jeu serait-il équitable, avec les mêmes lots ?
    answer: mise + E
    decimals: 2
    unit: €
    solution: Le jeu est équitable si l'espérance est nulle, et chaque euro ajouté à la mise la diminue d'un euro.
