# Les marges sont tirées de sorte que les effectifs théoriques soient entiers.
title: Test d'indépendance du khi-deux
subject: Statistique
level: Supérieur
skills: [mener un test d'hypothèse, compléter un tableau]
parameters:
  L1: {one_of: [60, 80, 120, 140], label: L_1}
  C1: {min: 40, max: 80, step: 10, label: C_1}
  C2: {min: 40, max: 80, step: 10, label: C_2}
  risque: {one_of: [0.01, 0.025, 0.05, 0.1], label: \alpha}
  écarts: {min: -9, max: 9, length: 2}
quantities:
  N: 200
  L2: {is: N - L1, label: L_2}
  C3: {is: N - C1 - C2, label: C_3}
  a: L1 * C1 / N + écarts[1]
  b: L1 * C2 / N + écarts[2]
  c: L1 - a - b
  O: '[a, b, c, C1 - a, C2 - b, C3 - c]'
  E11: {is: L1 * C1 / N, label: 'E_{11}'}
  E12: {is: L1 * C2 / N, label: 'E_{12}'}
  E13: {is: L1 * C3 / N, label: 'E_{13}'}
  E21: {is: L2 * C1 / N, label: 'E_{21}'}
  E22: {is: L2 * C2 / N, label: 'E_{22}'}
  E23: {is: L2 * C3 / N, label: 'E_{23}'}
  E: '[E11, E12, E13, E21, E22, E23]'
  khi2:
    is: sum((O - E)^2 / E)
    label: \chi^2
    mistakes:
      - {is: sum((O - E)^2 / O), why: 'On divise par l''effectif théorique, et non par l''effectif observé.'}
  ddl:
    is: (2 - 1) * (3 - 1)
    label: \nu
  seuil:
    is: chi2_quantile(1 - risque, ddl)
    label: c
    mistakes:
      - {is: 'chi2_quantile(risque, ddl)', why: On rejette pour les grandes valeurs. Il faut le quantile d'ordre $1 - \alpha$.}
      - {is: 'chi2_quantile(1 - risque, 5)', why: 'Les marges sont fixées : il reste (lignes − 1) × (colonnes − 1) degrés de liberté.'}
require: [min(O) >= 5, khi2 > 1.5, khi2 < 13, abs(khi2 - seuil) > 0.4]
statement: |
  On demande à $N = << N >>$ étudiants comment ils viennent à l'université.
  On teste l'indépendance entre le cycle d'études et le mode de transport.

  | | Vélo | Bus | Voiture | Total |
  | --- | --- | --- | --- | --- |
  | Licence | << O[1] >> | << O[2] >> | << O[3] >> | << L1 >> |
  | Master | << O[4] >> | << O[5] >> | << O[6] >> | << L2 >> |
  | Total | << C1 >> | << C2 >> | << C3 >> | << N >> |
parts:
  théoriques:
    kind: table
    ask: Calculer les effectifs théoriques sous l'hypothèse d'indépendance.
    columns: [Vélo, Bus, Voiture]
    rows: [Licence, Master]
    cells: [[E11, E12, E13], [E21, E22, E23]]
    decimals: 0
    points: 2
  statistique: {ask: Calculer la statistique $\chi^2$., answer: khi2, decimals: 2, points: 2}
  critique: {ask: Donner la valeur critique $c$ au seuil $\alpha = << risque | percent >>$., answer: seuil, decimals: 2}
  décision:
    kind: choice
    ask: Que conclut-on ?
    shuffle: false
    choices:
      - {say: On rejette l'indépendance., right: khi2 > seuil, why: La statistique n'atteint pas la valeur critique.}
      - {say: On ne rejette pas l'indépendance., right: khi2 <= seuil, why: La statistique dépasse la valeur critique.}
