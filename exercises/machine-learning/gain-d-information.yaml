# Une branche est parfois pure : son entropie vaut alors 0.
title: Gain d'information d'une coupure
subject: Apprentissage automatique
level: Supérieur
skills: [calculer une entropie, construire un arbre de décision]
parameters:
  a: {min: 4, max: 10}
  b: {min: 0, max: 3}
  c: {min: 1, max: 4}
  d: {min: 4, max: 10}
  autre: {min: 0.15, max: 0.4, step: 0.05}
quantities:
  n1: {is: a + b, label: 'n_{\text{oui}}'}
  n2: {is: c + d, label: 'n_{\text{non}}'}
  n: n1 + n2
  H:
    is: entropy([a + c, b + d])
    mistakes:
      - {is: 'entropy([a + c, b + d]) * ln(2)', why: 'En bits, le logarithme est en base 2.'}
  H1: {is: 'entropy([a, b])', label: 'H_{\text{oui}}'}
  H2: {is: 'entropy([c, d])', label: 'H_{\text{non}}'}
  G:
    is: H - n1 / n * H1 - n2 / n * H2
    within: [0, 1]
    mistakes:
      - {is: H - (H1 + H2) / 2, why: Chaque branche est pondérée par sa part des exemples.}
      - {is: n1 / n * H1 + n2 / n * H2, why: C'est l'entropie après la coupure. Le gain est ce qu'elle a perdu.}
require: [n == 16 or n == 20, a + c != b + d, c != d, abs(G - autre) > 0.02]
statement: |
  On construit un arbre de décision sur $n = << n >>$ courriels. La question « contient-il un lien ? »
  les sépare en deux branches. Les entropies sont en bits, et l'on convient que $0 \log_2 0 = 0$.

  | Lien | Indésirables | Légitimes | Total |
  | --- | --- | --- | --- |
  | Oui | << a >> | << b >> | << n1 >> |
  | Non | << c >> | << d >> | << n2 >> |
parts:
  racine: {ask: Calculer l'entropie $H$ de la classe avant la coupure., answer: H}
  branches:
    kind: table
    ask: Calculer l'entropie de chaque branche.
    columns: ['$H_{\text{oui}}$', '$H_{\text{non}}$']
    cells: [[H1, H2]]
    points: 2
  gain: {ask: En déduire le gain d'information $G$., answer: G, points: 2}
  choix:
    kind: choice
    ask: La question « a-t-il une pièce jointe ? » a un gain de << autre >> bit. Laquelle l'arbre pose-t-il en premier ?
    shuffle: false
    choices:
      - {say: Celle du lien, right: G > autre, why: On retient le plus grand gain.}
      - {say: Celle de la pièce jointe, right: G < autre, why: On retient le plus grand gain.}
