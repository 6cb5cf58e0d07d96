# Appliquer les formules de l'accuracy, de la précision, du rappel et du score F1.
title: Premiers calculs
subject: Apprentissage automatique
level: Supérieur
skills: [calculer une accuracy, calculer précision et rappel, calculer un score F1]
use: [formules.yaml, contextes.yaml]
parameters:
  contexte: {one_of: [spam, fraude, defauts, maladie, moderation]}
  VP: {min: 30, max: 90, step: 5}
  FP: {min: 5, max: 40, step: 5}
  VN: {min: 80, max: 200, step: 10}
  FN: {min: 5, max: 40, step: 5}
  autres_FP: {one_of: [12, 18, 24]}
  autres_FN: {one_of: [12, 18, 24]}
require:
  - VP > FP + FN
statement: |
  On évalue un << outil >> sur << total >> << cas >> ; la classe positive est celle des << cas >>
  << positifs >>. On obtient $\text{VP}=<< VP >>$, $\text{FP}=<< FP >>$, $\text{VN}=<< VN >>$ et
  $\text{FN}=<< FN >>$.
parts:
  accuracy: {ask: Calculer l'accuracy., answer: accuracy}
  precision: {ask: Calculer la précision., answer: precision}
  rappel: {ask: Calculer le rappel., answer: rappel}
  egalite:
    kind: choice
    ask: >-
      Sur un autre jeu de test, le modèle détecte une partie des cas positifs ; on compte
      << autres_FP >> faux positifs et << autres_FN >> faux négatifs.
      Que peut-on dire de sa précision sur ce jeu ?
    shuffle: false
    choices:
      - say: Elle est supérieure à son rappel.
        right: autres_FP < autres_FN
        why: >-
          Il faudrait moins de faux positifs que de faux négatifs : à numérateur égal, la plus grande
          fraction est celle qui a le plus petit dénominateur.
      - say: Elle est égale à son rappel.
        right: autres_FP == autres_FN
        why: >-
          Les deux fractions ont le même numérateur, mais leurs dénominateurs ne coïncident que si
          FP = FN, ce qui n'est pas le cas ici.
      - say: Elle est inférieure à son rappel.
        right: autres_FP > autres_FN
        why: >-
          Il faudrait plus de faux positifs que de faux négatifs : ce sont les faux positifs qui
          pèsent sur la précision.
      - say: Sans VP, on ne peut pas la comparer au rappel.
        why: VP joue le même rôle dans les deux fractions. Pour les ranger, il suffit de comparer FP et FN.
    solution: >-
      On compare $\dfrac{\text{VP}}{\text{VP}+<< autres_FP >>}$ (précision) et
      $\dfrac{\text{VP}}{\text{VP}+<< autres_FN >>}$ (rappel). Leur égalité n'a rien d'une règle : elle
      demande autant de faux positifs que de faux négatifs.
  f1:
    ask: Calculer le score $F_1$ sur le premier jeu de test.
    answer: f1
