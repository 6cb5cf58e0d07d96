# Les indicateurs du chapitre et leurs erreurs classiques, à partir de VP, FP, VN et FN.
quantities:
  total: VP + FP + VN + FN
  accuracy:
    label: \text{Accuracy}
    is: (VP + VN) / (VP + FP + VN + FN)
    within: [0, 1]
    mistakes:
      - is: VP / (VP + FP + VN + FN)
        why: >-
          Il manque les vrais négatifs au numérateur : écarter à raison un cas négatif, c'est aussi
          une bonne prédiction.
      - is: (FP + FN) / (VP + FP + VN + FN)
        why: C'est le taux d'erreur. L'accuracy compte les bonnes prédictions, VP et VN.
  precision:
    label: \text{Précision}
    is: VP / (VP + FP)
    within: [0, 1]
    mistakes:
      - is: VP / (VP + FN)
        why: >-
          C'est le rappel. La précision juge les alertes du modèle : on divise par le nombre de
          prédictions positives, VP + FP.
      - is: (VP + VN) / (VP + FP + VN + FN)
        why: >-
          C'est l'accuracy, parfois traduite à tort par « précision ». La précision ne porte que sur
          les prédictions positives.
      - is: FP / (VP + FP)
        why: C'est la part des alertes qui sont fausses. La précision est la part de celles qui sont justes.
  rappel:
    label: \text{Rappel}
    is: VP / (VP + FN)
    within: [0, 1]
    mistakes:
      - is: VP / (VP + FP)
        why: >-
          C'est la précision. Le rappel part des cas réellement positifs : ceux que le modèle trouve
          (VP) et ceux qu'il manque (FN).
      - is: FN / (VP + FN)
        why: C'est la part des cas positifs que le modèle manque. Le rappel est la part de ceux qu'il trouve.
      - is: VP / (VP + VN)
        why: >-
          VP + VN compte les bonnes prédictions, pas les cas réellement positifs. Un cas positif que
          le modèle manque est un faux négatif : on divise par VP + FN.
  specificite:
    label: \text{Spécificité}
    is: VN / (VN + FP)
    within: [0, 1]
    mistakes:
      - is: VN / (VN + FN)
        why: >-
          VN + FN compte les prédictions négatives. La spécificité part des cas réellement négatifs,
          VN + FP : un faux positif est un cas négatif signalé à tort.
      - is: FP / (VN + FP)
        why: >-
          C'est le taux de faux positifs. La spécificité est son complément à 1 : la part des cas
          négatifs reconnus comme tels.
  f1:
    label: F_1
    is: 2 * precision * rappel / (precision + rappel)
    within: [0, 1]
    mistakes:
      - is: (precision + rappel) / 2
        why: >-
          C'est la moyenne arithmétique. Le score $F_1$ est la moyenne harmonique : le double du
          produit, divisé par la somme.
      - is: precision * rappel / (precision + rappel)
        why: >-
          Il manque le facteur 2. Un contrôle utile : le score $F_1$ est toujours compris entre la
          précision et le rappel.
