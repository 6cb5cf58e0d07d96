# The margin of error of a survey, and what it lets one conclude.
title: Margin of error
language: en
subject: Statistique
level: Supérieur
skills: [build a confidence interval, use the normal distribution]
parameters:
  context:
    one_of:
      - {people: residents of a city, opinion: want more cycle lanes}
      - {people: students of a large university, opinion: prefer morning lectures}
  n: {min: 400, max: 1200, step: 50}
  p: {min: 0.42, max: 0.58, step: 0.01, label: '\hat{p}'}
require: [abs(abs(p - 0.5) - margin) > 0.003]
quantities:
  error:
    label: \text{SE}
    is: sqrt(p * (1 - p) / n)
    within: [0, 1]
    mistakes:
      - {is: p * (1 - p) / n, why: That is the variance of the sample proportion. Take its square root.}
      - {is: sqrt(p * (1 - p)) / n, why: The sample size belongs under the square root too.}
  margin:
    label: \text{Margin}
    is: 1.96 * error
    within: [0, 1]
    mistakes:
      - {is: 1.645 * error, why: 1.645 leaves 5% in each tail. For 95% confidence each tail holds 2.5%.}
      - {is: 2 * 1.96 * error, why: That is the whole width of the interval. The margin is half of it.}
statement: In a random sample of << n >> << people >>, << p | percent >> say that they << opinion >>.
parts:
  error: {ask: Find the standard error of this proportion., answer: error, decimals: 4}
  margin: {ask: Find the margin of error at 95% confidence., answer: margin, percent: true}
  majority:
    kind: choice
    ask: At this level, what share of all the << people >> << opinion >>?
    shuffle: false
    choices:
      - {say: Less than half, right: p + margin < 0.5, why: The whole interval would have to lie below 50%.}
      - {say: More than half, right: p - margin > 0.5, why: The whole interval would have to lie above 50%.}
      - say: The sample cannot tell which
        right: abs(p - 0.5) <= margin
        why: That holds only when the interval contains 50%, and this one does not.
