# Calculer les cinq indicateurs, puis dire quelle classe le modèle reconnaît le mieux.
title: Bilan d'un classificateur
subject: Apprentissage automatique
level: Supérieur
skills: [calculer une accuracy, calculer précision et rappel, calculer un score F1, calculer une spécificité]
use: [formules.yaml, contextes.yaml]
parameters:
  contexte: {one_of: [spam, fraude, defauts, maladie, moderation]}
  VP: {min: 40, max: 140}
  FP: {min: 8, max: 60}
  VN: {min: 100, max: 240, step: 5}
  FN: {min: 5, max: 40}
require:
  - abs(specificite - rappel) > 0.03
statement: |
  Un << outil >> doit repérer les << cas >> << positifs >>, qui forment la classe positive.
  Sur un jeu de test de << total >> << cas >>, on relève
  $\text{VP}=<< VP >>$, $\text{FP}=<< FP >>$, $\text{VN}=<< VN >>$ et $\text{FN}=<< FN >>$.
parts:
  accuracy: {ask: Calculer l'accuracy., answer: accuracy}
  precision: {ask: Calculer la précision., answer: precision}
  rappel: {ask: Calculer le rappel., answer: rappel}
  f1: {ask: En déduire le score $F_1$., answer: f1, points: 2}
  specificite: {ask: Calculer la spécificité., answer: specificite}
  classe:
    kind: choice
    ask: En proportion, quelle classe ce modèle reconnaît-il le mieux ?
    choices:
      - say: Celle des << cas >> << positifs >>
        right: rappel > specificite
        why: >-
          La réussite sur la classe positive se lit dans le rappel, et il est ici inférieur à la
          spécificité.
      - say: Celle des << cas >> << negatifs >>
        right: specificite > rappel
        why: >-
          Il ne suffit pas que VN soit grand : on compare des proportions, et la spécificité est ici
          inférieure au rappel.
    solution: >-
      Le modèle reconnaît environ << rappel | round(2) | percent >> des << cas >> << positifs >>
      (rappel) et << specificite | round(2) | percent >> des << cas >> << negatifs >> (spécificité).
