# Precision and recall at one threshold, then the cost of the errors at another.
title: Moving the threshold
language: en
subject: Apprentissage automatique
level: Supérieur
skills: [compute precision and recall, evaluate a model]
parameters:
  context:
    one_of:
      - {cases: payments, positive: fraudulent, miss: {min: 60, max: 150, step: 10}}
      - {cases: welds, positive: faulty, miss: {min: 40, max: 90, step: 5}}
  alarm: {min: 6, max: 18}
  score: {min: 0.04, max: 0.98, step: 0.02, length: 14, distinct: true, sorted: true}
  luck: {min: 0, max: 1, step: 0.1, length: 14}
  old: {one_of: [0.45, 0.55, 0.65]}
  new: {one_of: [0.15, 0.25, 0.35, 0.75, 0.85]}
require: [TP >= 2, FP >= 1, FN >= 1, missed != FN, false_alarms != FP]
quantities:
  # The higher its score, the likelier a case is to be positive.
  actual: 1 if score > luck else 0
  TP: count(score > old and actual == 1)
  FP: count(score > old and actual == 0)
  FN: count(score < old and actual == 1)
  missed: count(score < new and actual == 1)
  false_alarms: count(score > new and actual == 0)
figures:
  results:
    table: {Score: score, Class: actual}
    decimals: 2
statement: |
  A model scores 14 << cases >> and flags those above a threshold. Class 1 means << positive >>.

  << results >>
parts:
  precision:
    ask: Find the precision at a threshold of << old >>.
    answer: TP / (TP + FP)
    mistakes:
      - {is: TP / (TP + FN), why: That is the recall. Precision is a share of the flagged cases.}
  recall:
    ask: Find the recall at the same threshold.
    answer: TP / (TP + FN)
    mistakes:
      - {is: TP / (TP + FP), why: 'That is the precision. Recall is a share of class 1, flagged or not.'}
  cost:
    ask: >-
      A missed case costs << miss >> € and a false alarm << alarm >> €. What do the errors cost in all
      if the threshold moves to << new >>?
    answer: miss * missed + alarm * false_alarms
    unit: €
    decimals: 0
    points: 2
    mistakes:
      - {is: miss * FN + alarm * FP, why: That is the cost at the old threshold. Count the errors again.}
      - {is: alarm * missed + miss * false_alarms, why: A missed case is one of class 1 that falls below the threshold.}
