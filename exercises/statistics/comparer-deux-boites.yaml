# Avec 15 valeurs, les conventions scolaires donnent les mêmes quartiles. Tous se lisent sur le quadrillage.
title: Comparer deux boîtes à moustaches
subject: Statistique
level: Supérieur
skills: [lire un graphique, mesurer la dispersion]
parameters:
  centre: {min: 25, max: 40, step: 5}
  dispersion: {one_of: [6, 10, 14]}
  usuels_a: {mean: centre, deviation: dispersion, step: 5, length: 13}
  usuels_b: {min: 10, max: 55, step: 5, length: 14}
  longs_a: {min: 60, max: 90, step: 5, length: 2, distinct: true}
  long_b: {min: 60, max: 90, step: 5}
quantities:
  A: join(usuels_a, longs_a)
  B: join(usuels_b, [long_b])
  Q1: {is: 'quantile(A, 0.25)', label: Q_1}
  Q3: {is: 'quantile(A, 0.75)', label: Q_3}
  I:
    is: Q3 - Q1
    mistakes:
      - {is: max(A) - min(A), why: C'est l'étendue. L'écart interquartile est la longueur de la boîte.}
  IB: quantile(B, 0.75) - quantile(B, 0.25)
  barrière: {is: Q3 + 1.5 * I, label: b}
require:
  - max(A) > barrière and min(A) >= 5
  - Q1 < median(A) < Q3 and quantile(B, 0.25) < median(B) < quantile(B, 0.75)
  - median(A) != median(B) and I != IB
figures:
  boîtes:
    x_title: Durée (min)
    x_range: [0, 90]
    width: 15
    plot:
      - {box: A, label: Ligne A, outliers: true}
      - {box: B, label: Ligne B, outliers: true}
statement: |
  On a relevé la durée de quinze trajets sur chacune de deux lignes de bus. Les valeurs atypiques sont
  dessinées à part. Toutes les durées sont des multiples de 5 minutes.

  << boîtes >>
parts:
  quartiles:
    kind: table
    ask: Lire les quartiles et la médiane de la ligne A.
    columns: [$Q_1$, Médiane, $Q_3$]
    cells: [[Q1, median(A), Q3]]
    decimals: 0
    steps:
      - Les bords de la boîte sont les quartiles, et son trait intérieur est la médiane.
  écart: {ask: En déduire l'écart interquartile $I$ de la ligne A., answer: I, decimals: 0}
  barrière:
    ask: Une durée est atypique si elle dépasse le troisième quartile de plus de $1{,}5 \times I$. Calculer ce seuil $b$ pour la ligne A.
    answer: barrière
    decimals: 1
    mistakes:
      - {is: median(A) + 1.5 * I, why: 'On part du troisième quartile, et non de la médiane.'}
  comparaison:
    kind: choice
    pick: many
    ask: Quelles affirmations sont vraies ?
    points: 2
    choices:
      - {say: La durée médiane est plus grande sur la ligne A., right: median(A) > median(B), why: On compare les traits intérieurs des boîtes.}
      - {say: L'écart interquartile est plus grand sur la ligne B., right: IB > I, why: On compare les longueurs des boîtes.}
      - {say: Un trajet de la ligne A a duré plus que tous ceux de la ligne B., right: max(A) > max(B), why: Les valeurs atypiques sont aussi des trajets.}
      - {say: La boîte la plus longue contient le plus de trajets., why: Chaque boîte couvre la moitié centrale de sa série.}
