# The least-squares line through five points, and a prediction from it.
title: A line of best fit
language: en
subject: Statistique
level: Terminale
skills: [fit a line]
parameters:
  context:
    one_of:
      - {across: Floor area (m²), up: Monthly rent (€), rate: {min: 9, max: 16}, x: {min: 20, max: 90, step: 5, length: 5, distinct: true, sorted: true}}
      - {across: Temperature (°C), up: Visitors to a pool, rate: {min: 12, max: 20}, x: {min: 16, max: 34, length: 5, distinct: true, sorted: true}}
  noise: {min: 20, max: 100, step: 5, length: 5}
require: ['x[4] - x[3] >= 2']
quantities:
  y: rate * x + noise
  new: {is: 'floor((x[3] + x[4]) / 2)', label: x}
  slope:
    label: b
    is: covariance(x, y) / variance(x)
    mistakes:
      - {is: 'covariance(x, y) / variance(y)', why: That slope predicts $x$ from $y$. Divide by the variance of $x$.}
      - {is: '(y[5] - y[1]) / (x[5] - x[1])', why: That line joins the end points. Least squares uses all five.}
  intercept:
    label: a
    is: mean(y) - slope * mean(x)
    mistakes:
      - {is: mean(y) + slope * mean(x), why: 'The line passes through the mean point: solve $\bar{y} = a + b\bar{x}$ for $a$.'}
figures:
  data:
    table: {$x$: x, $y$: y}
  fit:
    alt: The five points and the least-squares line.
    x_title: << across >>
    y_title: << up >>
    plot:
      - {x: x, points: y}
      - {curve: intercept + slope * x}
statement: |
  Fit the line $y = a + bx$ to these data by least squares. $x$: << across >>; $y$: << up >>.

  << data >>
parts:
  slope: {ask: Find the slope $b$., answer: slope, points: 2}
  intercept: {ask: Find the intercept $a$., answer: intercept, decimals: 1}
  prediction:
    ask: Predict $y$ for $x = << new >>$.
    answer: intercept + slope * new
    decimals: 0
    mistakes:
      - {is: slope * new, why: The line does not pass through the origin. Add the intercept.}
    solution: << fit >>
