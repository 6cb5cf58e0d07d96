# Test bilatéral sur une moyenne, à variance inconnue.
title: Test de Student sur une moyenne
subject: Statistique
level: Supérieur
skills: [mener un test d'hypothèse, mesurer la dispersion]
parameters:
  contexte:
    one_of:
      - {objets: flacons, mesure: volumes, unité: mL, mu: {min: 200, max: 500, step: 50, label: \mu_0}}
      - {objets: paquets de café, mesure: masses, unité: g, mu: {min: 250, max: 500, step: 250, label: \mu_0}}
      - {objets: tiges d'acier, mesure: longueurs, unité: mm, mu: {min: 120, max: 360, step: 40, label: \mu_0}}
  biais: {one_of: [-4, -3, -2, 2, 3, 4]}
  x: {mean: mu + biais, deviation: 4, length: 10}
quantities:
  n: length(x)
  m: {is: mean(x), label: '\bar{x}'}
  s:
    is: sample_stdev(x)
    mistakes:
      - {is: stdev(x), why: "L'écart type corrigé divise par $n - 1$, et non par $n$.", credit: 0.5}
  t:
    is: (m - mu) / (s / sqrt(n))
    mistakes:
      - {is: (m - mu) / s, why: "On divise par l'erreur type $s / \\sqrt{n}$, et non par $s$."}
  p:
    is: 2 * (1 - student_cdf(abs(t), n - 1))
    within: [0, 1]
    mistakes:
      - {is: '1 - student_cdf(abs(t), n - 1)', why: Le test est bilatéral. Il faut compter les deux queues., credit: 0.5}
require: [p > 0.004, abs(p - 0.05) > 0.01, abs(t) > 0.5]
figures:
  queues:
    alt: La densité de la loi de Student, dont les deux queues sont grisées.
    x_range: [-4.5, 4.5]
    width: 8
    grid: false
    plot:
      - {curve: 'student_pdf(x, 9)'}
      - {area: 'student_pdf(x, 9)', to: -abs(t)}
      - {area: 'student_pdf(x, 9)', from: abs(t)}
statement: |
  Une machine est réglée pour produire des << objets >> de $\mu_0 = << mu >>$ << unité >> en moyenne.
  On en prélève $n = << n >>$ au hasard. Voici leurs << mesure >>, en << unité >> : << x >>.

  On suppose que ces mesures suivent une loi normale d'espérance $\mu$, et l'on teste
  $H_0 : \mu = \mu_0$ contre $H_1 : \mu \neq \mu_0$.
parts:
  moyenne: {ask: 'Calculer la moyenne $\bar{x}$ de l''échantillon.', answer: m, decimals: 1}
  écart_type: {ask: Calculer son écart type corrigé $s$., answer: s, decimals: 2}
  statistique: {ask: Calculer la statistique de test $t$., answer: t, decimals: 2, points: 2}
  p_valeur:
    ask: En déduire la p-valeur du test.
    answer: p
    solution: |
      La p-valeur est l'aire des deux queues de la loi de Student à 9 degrés de liberté.

      << queues >>
  décision:
    kind: choice
    ask: Que conclut-on au seuil de 5 % ?
    shuffle: false
    choices:
      - {say: 'On rejette $H_0$ : la machine est déréglée.', right: p < 0.05, why: On ne rejette $H_0$ que si la p-valeur est inférieure au seuil.}
      - {say: 'On ne rejette pas $H_0$ : l''écart peut être dû au hasard.', right: p >= 0.05, why: Une p-valeur inférieure au seuil conduit à rejeter $H_0$.}
      - {say: On a démontré que $H_0$ est vraie., why: Un test ne démontre jamais l'hypothèse nulle.}
