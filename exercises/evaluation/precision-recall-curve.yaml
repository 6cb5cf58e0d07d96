# Two points of the precision-recall curve of a ranking, then its average precision.
title: Ranking search results
language: en
subject: Apprentissage automatique
level: Supérieur
skills: [compute precision and recall, evaluate a model]
parameters:
  results: {one_of: [articles, photos, recipes]}
  relevant: {min: 0, max: 1, length: 14}
  k: {min: 5, max: 11}
require: [total >= 5, total <= 7, found >= 2, found < total, 'relevant[1] == 1']
quantities:
  rank: sequence(1, 14)
  total: sum(relevant)
  found: count(rank <= k and relevant == 1)
  precisions: cumulative(relevant) / rank
  recalls: cumulative(relevant) / total
  hits: {is: 'select(precisions, relevant == 1)', label: P}
figures:
  ranking:
    table: {Rank: rank, Relevant: relevant}
  curve:
    alt: Precision against recall, at each of the 14 ranks.
    x_title: Recall
    y_title: Precision
    x_range: [0, 1]
    y_range: [0, 1]
    plot: {x: recalls, line: precisions}
statement: |
  A search engine ranks all 14 << results >> of a collection. The relevant ones are marked 1. Keeping
  the first $k$ results gives one point of the precision-recall curve.

  << ranking >>
parts:
  precision:
    ask: Find the precision for $k = << k >>$.
    answer: found / k
    mistakes:
      - {is: found / 14, why: Precision is a share of the results kept. The rest do not count.}
  recall:
    ask: Find the recall for $k = << k >>$.
    answer: found / total
    mistakes:
      - {is: found / k, why: That is the precision. Recall is a share of all the relevant results.}
  average:
    ask: Find the average precision (AP) of the whole ranking, without interpolation.
    answer: mean(hits)
    points: 2
    mistakes:
      - {is: mean(precisions), why: 'Average only over the ranks of relevant results, where the recall rises.'}
    solution: |
      $P$ lists the precisions at the ranks of the relevant results, where the curve moves right.

      << curve >>
