# A tour of the kinds of question and figure, across subjects.
title: A tour of the exercise bank
instructions: You may use a calculator. The exercises are independent.
out_of: 100
round_to: 1
exercises:
  - evaluation/moving-the-threshold
  - evaluation/precision-recall-curve
  - evaluation/good-practice
  - probability/screening
  - statistics/regression-line
  - {pick: 1, from: [statistics/box-plot, statistics/confidence-interval]}
  - algebra/equations
  - algebra/matrix-product
  - calculus/differentiation-rules
  - calculus/area-under-a-curve
  - physics/stopping-distance
  - physics/counting-atoms
