# Retrouver VP, FP, VN et FN dans un texte, puis comparer la précision et le rappel.
title: Du compte rendu aux indicateurs
subject: Apprentissage automatique
level: Supérieur
skills: [calculer une accuracy, calculer précision et rappel, calculer un score F1]
use: [formules.yaml, contextes.yaml]
parameters:
  contexte: {one_of: [spam, fraude, defauts, maladie, moderation]}
  VP: {min: 35, max: 95}
  FP: {min: 6, max: 35}
  VN: {min: 120, max: 300, step: 5}
  FN: {min: 6, max: 35}
statement: |
  Un << outil >> a examiné << total >> << cas >>. Parmi ceux qu'il a déclarés << positifs >> (classe
  positive), << VP >> l'étaient vraiment et << FP >> ne l'étaient pas. Parmi les autres, << VN >> étaient
  bien << negatifs >>, mais << FN >> étaient en réalité << positifs >>.
parts:
  accuracy:
    ask: Calculer l'accuracy.
    answer: accuracy
    solution: >-
      Le texte donne $\text{VP}=<< VP >>$, $\text{FP}=<< FP >>$, $\text{VN}=<< VN >>$ et
      $\text{FN}=<< FN >>$.
  precision: {ask: Calculer la précision., answer: precision}
  rappel: {ask: Calculer le rappel., answer: rappel}
  f1: {ask: En déduire le score $F_1$., answer: f1, points: 2}
  atout:
    kind: choice
    ask: De quel objectif ce modèle est-il le plus proche ?
    choices:
      - say: Ne signaler que des << cas >> << positifs >>
        right: precision > rappel
        why: Cette qualité se mesure par la précision, qui est ici inférieure au rappel.
      - say: Signaler tous les << cas >> << positifs >>
        right: rappel > precision
        why: Cette qualité se mesure par le rappel, qui est ici inférieur à la précision.
    solution: >-
      Avec << FP >> fausses alertes pour << FN >> cas manqués, sa précision est
      << "supérieure" if FP < FN else "inférieure" >> à son rappel.
