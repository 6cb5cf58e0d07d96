# Standardise a value, find a tail probability, then go back from a probability to a value.
title: Filling to the right weight
language: en
subject: Statistique
level: Supérieur
skills: [use the normal distribution]
parameters:
  context:
    one_of:
      - {packs: bags of flour, mu: {min: 1004, max: 1016}, sigma: {min: 5, max: 9}, x: {min: 995, max: 1025}}
      - {packs: jars of honey, mu: {min: 502, max: 509}, sigma: {min: 3, max: 6}, x: {min: 495, max: 515}}
      - {packs: packs of coffee, mu: {min: 252, max: 257}, sigma: {min: 2, max: 4}, x: {min: 247, max: 262}}
  share: {one_of: [0.01, 0.02, 0.05, 0.1], label: p}
require: [abs(z) > 0.3, abs(z) < 2.3]
quantities:
  z:
    is: (x - mu) / sigma
    mistakes:
      - {is: (x - mu) / sigma^2, why: 'Divide by the standard deviation, not by the variance.'}
      - {is: (mu - x) / sigma, why: Subtract the mean from the value. Values below the mean have a negative score.}
  heavier:
    label: P(X > x)
    is: 1 - normal_cdf(z)
    within: [0, 1]
    mistakes:
      - {is: normal_cdf(z), why: That is the area to the left. Heavier packs are to the right.}
  limit:
    label: w
    is: mu + sigma * normal_quantile(share)
    mistakes:
      - is: mu + sigma * normal_quantile(1 - share)
        why: That weight cuts off the heaviest packs. The lightest lie below the mean.
statement: |
  A machine fills << packs >>. Their weight $X$ is normally distributed, with mean << mu >> g and
  standard deviation << sigma >> g.
parts:
  z: {ask: Find the $z$-score of a weight of << x >> g., answer: z, decimals: 2}
  heavier: {ask: Find $P(X > << x >>)$., answer: heavier}
  limit:
    ask: The lightest << share | percent >> are set aside. Below what weight, in grams, does that happen?
    answer: limit
    decimals: 1
    tolerance: 0.1  # Printed tables give z to two decimals only.
    points: 2
