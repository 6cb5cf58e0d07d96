# Un facteur, trois groupes de même effectif.
title: Analyse de la variance à un facteur
subject: Statistique
level: Supérieur
skills: [mener un test d'hypothèse, décomposer une variance, calculer une moyenne]
parameters:
  base: {min: 15, max: 30}
  effet: {one_of: [-3, -2, -1, 1, 2, 3]}
  A: {mean: base, deviation: 3, length: 5}
  B: {mean: base + effet, deviation: 3, length: 5}
  C: {mean: base - effet, deviation: 3, length: 5}
quantities:
  mA: {is: mean(A), label: '\bar{A}'}
  mB: {is: mean(B), label: '\bar{B}'}
  mC: {is: mean(C), label: '\bar{C}'}
  m: {is: (mA + mB + mC) / 3, label: m}
  inter:
    is: 5 * ((mA - m)^2 + (mB - m)^2 + (mC - m)^2)
    label: 'SC_{\text{inter}}'
    mistakes:
      - {is: (mA - m)^2 + (mB - m)^2 + (mC - m)^2, why: Chaque carré est pondéré par l'effectif de son groupe.}
  SA: {is: sum((A - mA)^2), label: SC_A}
  SB: {is: sum((B - mB)^2), label: SC_B}
  SC: {is: sum((C - mC)^2), label: SC_C}
  intra: {is: SA + SB + SC, label: 'SC_{\text{intra}}'}
  CM1: {is: inter / 2, label: 'CM_{\text{inter}}'}
  CM2: {is: intra / 12, label: 'CM_{\text{intra}}'}
  F:
    is: CM1 / CM2
    label: 'F_{\text{obs}}'
    mistakes:
      - {is: inter / intra, why: 'On divise d''abord chaque somme par ses degrés de liberté, 2 et 12.'}
  p:
    is: 1 - fisher_cdf(F, 2, 12)
    within: [0, 1]
    mistakes:
      - {is: 'fisher_cdf(F, 2, 12)', why: La p-valeur est l'aire située à droite de la valeur observée.}
require: ['mod(sum(A) + sum(B) + sum(C), 3) == 0', p > 0.003, p < 0.4, abs(p - 0.05) > 0.01]
figures:
  mesures:
    table: {Engrais A: A, Engrais B: B, Engrais C: C}
statement: |
  On compare trois engrais, chacun sur cinq plants tirés au sort. Voici la hauteur des plants, en cm.

  << mesures >>

  On suppose les hauteurs indépendantes, de lois normales et de même variance.
parts:
  moyennes:
    kind: table
    ask: Calculer la moyenne de chaque groupe, puis la moyenne générale $m$.
    columns: ['$\bar{A}$', '$\bar{B}$', '$\bar{C}$', $m$]
    cells: [[mA, mB, mC, m]]
    decimals: 1
  inter: {ask: Calculer la somme des carrés entre les groupes., answer: inter, decimals: 1}
  intra: {ask: Calculer la somme des carrés à l'intérieur des groupes., answer: intra, decimals: 1}
  statistique:
    ask: En déduire la statistique $F$ de Fisher.
    answer: F
    decimals: 2
    solution: Chaque carré moyen est une somme des carrés divisée par ses degrés de liberté, ici $3 - 1 = 2$ et $15 - 3 = 12$.
  p_valeur: {ask: Donner la p-valeur du test., answer: p}
  décision:
    kind: choice
    ask: Que conclut-on au seuil de 5 % ?
    shuffle: false
    choices:
      - {say: Deux engrais au moins ont des effets moyens différents., right: p < 0.05, why: La p-valeur dépasse le seuil.}
      - {say: Les trois effets moyens sont deux à deux différents., why: Le test ne dit pas quels groupes diffèrent.}
      - {say: Aucune différence n'est mise en évidence., right: p >= 0.05, why: La p-valeur est inférieure au seuil.}
