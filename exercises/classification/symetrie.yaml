# Voir que la spécificité est le rappel de la classe négative.
title: Changer de classe positive
subject: Apprentissage automatique
level: Supérieur
skills: [calculer précision et rappel, calculer une spécificité, interpréter un indicateur]
use: [formules.yaml, contextes.yaml]
parameters:
  contexte: {one_of: [spam, fraude, defauts, maladie, moderation]}
  VP: {min: 30, max: 90}
  FP: {min: 8, max: 50}
  VN: {min: 100, max: 250, step: 5}
  FN: {min: 5, max: 40}
  groupe: {one_of: [negatifs, positifs, alertes]}
quantities:
  nouveau_rappel:
    label: \text{Nouveau rappel}
    is: VN / (VN + FP)
    within: [0, 1]
    mistakes:
      - is: VP / (VP + FN)
        why: C'est l'ancien rappel. Les cas à retrouver sont maintenant ceux de l'autre classe.
      - is: VN / (VN + FN)
        why: >-
          C'est la nouvelle précision. Les cas manqués de la nouvelle classe positive sont les anciens
          faux positifs.
      - is: FN / (VP + FN)
        why: >-
          Changer de classe positive ne revient pas à prendre le complément à 1 du rappel : on compte
          les réussites dans un autre groupe de cas.
statement: |
  Un << outil >> a pour classe positive les << cas >> << positifs >>. Son évaluation donne
  $\text{VP}=<< VP >>$, $\text{FP}=<< FP >>$, $\text{VN}=<< VN >>$ et $\text{FN}=<< FN >>$.
parts:
  indicateur:
    kind: choice
    ask: >-
      Quel indicateur donne la proportion de prédictions justes parmi les << cas >>
      <% if groupe == "negatifs" %>réellement << negatifs >><% elif groupe == "positifs" %>réellement
      << positifs >><% else %>déclarés << positifs >><% endif %> ?
    choices:
      - say: La spécificité
        right: groupe == "negatifs"
        why: La spécificité se calcule parmi les cas réellement négatifs, ici les << cas >> << negatifs >>.
      - say: Le rappel
        right: groupe == "positifs"
        why: Le rappel se calcule parmi les cas réellement positifs, qu'ils soient signalés ou non.
      - say: La précision
        right: groupe == "alertes"
        why: La précision se calcule parmi les cas que le modèle déclare positifs, à raison ou à tort.
      - say: L'accuracy
        why: L'accuracy se calcule sur l'ensemble des cas, les deux classes confondues.
  nouveau_rappel:
    ask: >-
      Sans toucher aux prédictions, on prend désormais les << cas >> << negatifs >> pour classe
      positive. Calculer le nouveau rappel.
    answer: nouveau_rappel
    solution: Sur << VN + FP >> << cas >> << negatifs >>, le modèle en reconnaît << VN >>.
  pourquoi:
    kind: open
    ask: Quel indicateur de l'évaluation initiale retrouve-t-on ainsi ? Expliquer pourquoi.
    points: 2
    model: >-
      On retrouve la spécificité. Le rappel, $\dfrac{\text{VP}}{\text{VP}+\text{FN}}$, et la
      spécificité, $\dfrac{\text{VN}}{\text{VN}+\text{FP}}$, divisent tous deux le nombre de cas bien
      classés d'une classe par l'effectif réel de cette classe. Quand on échange les classes, VN prend
      la place de VP et FP celle de FN : la spécificité est le rappel de la classe négative.
    rubric:
      - {say: Reconnaît la spécificité, points: 1}
      - {say: "Montre que les deux formules font le même calcul, chacune dans sa classe", points: 1}
