# Départager par le score F1 deux modèles dont aucun ne l'emporte à la fois en précision et en rappel.
title: Départager deux modèles
subject: Apprentissage automatique
level: Supérieur
skills: [calculer un score F1, interpréter un indicateur]
use: [formules.yaml, contextes.yaml]
parameters:
  contexte: {one_of: [spam, fraude, defauts, maladie, moderation]}
  precision_a: {min: 0.4, max: 0.96, step: 0.02}
  rappel_a: {min: 0.4, max: 0.96, step: 0.02}
  precision_b: {min: 0.4, max: 0.96, step: 0.02}
  rappel_b: {min: 0.4, max: 0.96, step: 0.02}
require:
  - (precision_a - precision_b) * (rappel_a - rappel_b) < 0
  - abs(f1_a - f1_b) >= 0.02
quantities:
  f1_a:
    label: F_1(\text{A})
    is: f1(precision=precision_a, rappel=rappel_a)
  f1_b:
    label: F_1(\text{B})
    is: f1(precision=precision_b, rappel=rappel_b)
statement: |
  Pour repérer des << cas >> << positifs >>, une équipe hésite entre deux modèles, évalués sur les
  mêmes données.

  | Modèle | Précision | Rappel |
  | :-: | :-: | :-: |
  | A | << precision_a >> | << rappel_a >> |
  | B | << precision_b >> | << rappel_b >> |
parts:
  f1_a: {ask: Calculer le score $F_1$ du modèle A., answer: f1_a}
  f1_b: {ask: Calculer le score $F_1$ du modèle B., answer: f1_b}
  meilleur:
    kind: choice
    ask: Quel modèle retenir si l'on s'en tient au score $F_1$ ?
    shuffle: false
    choices:
      - say: Le modèle A
        right: f1_a > f1_b
        why: >-
          Le modèle A l'emporte en << "précision" if precision_a > precision_b else "rappel" >>, mais
          cela ne compense pas son retard sur l'autre indicateur : son score $F_1$ est le plus bas.
      - say: Le modèle B
        right: f1_b > f1_a
        why: >-
          Le modèle B l'emporte en << "précision" if precision_b > precision_a else "rappel" >>, mais
          cela ne compense pas son retard sur l'autre indicateur : son score $F_1$ est le plus bas.
    solution: >-
      On retient le score le plus élevé : << f1_a | round(3) >> pour A, contre << f1_b | round(3) >> pour B.
