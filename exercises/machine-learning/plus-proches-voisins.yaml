title: Les k plus proches voisins
subject: Apprentissage automatique
level: Supérieur
skills: [calculer une distance, classer une observation]
parameters:
  x: {min: 0, max: 9, length: 8, distinct: true}
  y: {min: 0, max: 9, length: 8}
  classe: {min: 0, max: 1, length: 8}
  xM: {min: 3, max: 6, label: x_M}
  yM: {min: 3, max: 6, label: y_M}
quantities:
  noms: "['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H']"
  état: "'mûr' if classe == 1 else 'vert'"
  dA: {is: '(x[1] - xM)^2 + (y[1] - yM)^2', label: MA^2}
  dB: {is: '(x[2] - xM)^2 + (y[2] - yM)^2', label: MB^2}
  dC: {is: '(x[3] - xM)^2 + (y[3] - yM)^2', label: MC^2}
  dD: {is: '(x[4] - xM)^2 + (y[4] - yM)^2', label: MD^2}
  dE: {is: '(x[5] - xM)^2 + (y[5] - yM)^2', label: ME^2}
  dF: {is: '(x[6] - xM)^2 + (y[6] - yM)^2', label: MF^2}
  dG: {is: '(x[7] - xM)^2 + (y[7] - yM)^2', label: MG^2}
  dH: {is: '(x[8] - xM)^2 + (y[8] - yM)^2', label: MH^2}
  d: '[dA, dB, dC, dD, dE, dF, dG, dH]'
  voisin: ranks(d) <= 3
  triés: sort(d)
  votes: count(voisin and classe == 1)
require: ['triés[3] < triés[4]', min(d) > 0, 3 <= sum(classe) <= 5, 1 <= votes <= 2]
figures:
  exemples:
    table: {Fruit: noms, Couleur $x$: x, Souplesse $y$: y, Classe: état}
statement: |
  Huit fruits sont décrits par deux notes et par leur classe.

  << exemples >>

  On veut classer un fruit $M$ de notes $x_M = << xM >>$ et $y_M = << yM >>$, avec la distance euclidienne.
parts:
  distances:
    kind: table
    ask: Calculer le carré de la distance de $M$ à chaque fruit.
    columns: [$MA^2$, $MB^2$, $MC^2$, $MD^2$, $ME^2$, $MF^2$, $MG^2$, $MH^2$]
    cells: [[dA, dB, dC, dD, dE, dF, dG, dH]]
    decimals: 0
    points: 2
  voisins:
    kind: set
    ask: Quels sont les trois plus proches voisins de $M$ ?
    answer: select(noms, voisin)
    mistakes:
      - {is: 'select(noms, d >= triés[6])', why: Ce sont les fruits les plus éloignés.}
    steps:
      - Les trois plus petits carrés sont << triés[1] >>, << triés[2] >> et << triés[3] >>.
  classe:
    kind: choice
    ask: Quelle classe prédit-on pour $M$ avec $k = 3$ ?
    shuffle: false
    choices:
      - {say: Mûr, right: votes >= 2, why: On retient la classe majoritaire parmi les trois voisins.}
      - {say: Vert, right: votes < 2, why: On retient la classe majoritaire parmi les trois voisins.}
    solution: Deux des trois voisins sont <% if votes >= 2 %>mûrs<% else %>verts<% endif %>.
