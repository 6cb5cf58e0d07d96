# Estimate a mean from grouped data. The waits end in .5, so none falls on the edge of a class.
title: Reading a histogram
language: en
subject: Statistique
level: Seconde
skills: [read a chart, compute a mean]
parameters:
  waits: {min: 0.5, max: 39.5, length: 17}
quantities:
  midpoint: '[5, 15, 25, 35]'
  patients: '[count(waits < 10), count(abs(waits - 15) < 5), count(abs(waits - 25) < 5), count(waits > 30)]'
figures:
  chart:
    alt: "Four classes of ten minutes, from 0 to 40. Their counts are << patients >>."
    x_title: Wait (minutes)
    y_title: Patients
    plot: {histogram: waits, edges: [0, 10, 20, 30, 40]}
statement: |
  A clinic recorded how long each patient waited one morning.

  << chart >>
parts:
  mean:
    ask: Estimate the mean wait.
    answer: sum(midpoint * patients) / sum(patients)
    unit: min
    decimals: 1
    mistakes:
      - is: sum((midpoint + 5) * patients) / sum(patients)
        why: Upper edges overstate every wait. Let the midpoint stand for its class.
      - {is: mean(midpoint), why: Each midpoint counts once for every patient in its class.}
