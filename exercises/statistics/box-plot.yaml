# Quartiles and the usual rule for outliers. With 11 values, school methods agree on the quartiles.
title: Spotting an outlier
language: en
subject: Statistique
level: Supérieur
skills: [read a chart, measure spread]
parameters:
  context:
    one_of:
      - {data: 'delivery times, in minutes', usual: {min: 20, max: 45, length: 10, distinct: true}, longest: {min: 46, max: 75}}
      - {data: 'hospital stays, in hours', usual: {min: 30, max: 70, length: 10, distinct: true}, longest: {min: 71, max: 120}}
require: [longest != fence]
quantities:
  x: join(usual, [longest])
  Q1: {is: 'quantile(x, 0.25)', label: Q_1}
  Q3: {is: 'quantile(x, 0.75)', label: Q_3}
  IQR:
    is: Q3 - Q1
    mistakes:
      - {is: max(x) - min(x), why: That is the range. The interquartile range spans the middle half only.}
  fence:
    is: Q3 + 1.5 * IQR
    mistakes:
      - {is: median(x) + 1.5 * IQR, why: 'The fence is measured from the upper quartile, not from the median.'}
figures:
  box:
    alt: A box from << Q1 >> to << Q3 >>, with whiskers to the smallest and largest values.
    plot: {box: x}
statement: "Here are eleven << data >>: << x >>. Leave the median out of both halves when finding quartiles."
parts:
  IQR: {ask: Find the interquartile range., answer: IQR, decimals: 0, points: 2, solution: << box >>}
  fence: {ask: Find the upper fence for outliers by the 1.5 × IQR rule., answer: fence, decimals: 1}
  outlier:
    kind: choice
    ask: By this rule, is the largest value an outlier?
    shuffle: false
    choices:
      - {say: 'Yes', right: longest > fence, why: Being the largest is not enough. It must lie beyond the fence.}
      - {say: 'No', right: longest < fence, why: Any value beyond the fence counts as an outlier.}
