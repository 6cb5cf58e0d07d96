# Évaluer un modèle qui ne signale jamais rien, et voir ce que vaut l'accuracy sur une classe rare.
title: Un modèle qui ne signale rien
subject: Apprentissage automatique
level: Supérieur
skills: [calculer une accuracy, calculer précision et rappel, interpréter un indicateur]
use: [formules.yaml, contextes.yaml]
parameters:
  contexte: {one_of: [fraude, defauts, maladie, moderation]}
  total: {one_of: [800, 1000, 1200, 1500, 2000, 2500]}
  FN: {min: 8, max: 60}
  proportion: {one_of: [faible, forte]}
  indicateur: {one_of: [accuracy, rappel]}
require:
  - FN / total <= 0.04
quantities:
  VP: 0
  FP: 0
  VN: total - FN
  # Sans prédiction positive, les erreurs des élèves ne sont plus celles de formules.yaml.
  rappel:
    label: \text{Rappel}
    is: VP / (VP + FN)
    within: [0, 1]
    mistakes:
      - is: VN / (VN + FP)
        why: >-
          C'est la réussite sur la classe négative. Le rappel porte sur les cas réellement positifs,
          et le modèle n'en trouve aucun.
  precision:
    label: \text{Précision}
    is: VP / (VP + FP)
    within: [0, 1]
    mistakes:
      - is: 0
        why: >-
          Le numérateur est nul, mais le dénominateur aussi, faute de prédiction positive. Le quotient
          $0/0$ ne vaut pas 0 : il n'est pas défini.
      - is: 1
        why: >-
          Le modèle ne donne aucune fausse alerte, mais aucune alerte juste non plus : la part des
          alertes justes n'est pas définie.
statement: |
  Un jeu de test réunit << total >> << cas >>, dont << FN >> sont << positifs >> (classe positive).
  Un << outil >> mal réglé les déclare tous << negatifs >>.
parts:
  accuracy:
    ask: Que vaut son accuracy ?
    answer: accuracy
    percent: true
  rappel:
    ask: Que vaut son rappel ?
    answer: rappel
    solution: Les << FN >> << cas >> << positifs >> sont tous manqués ; ce sont des faux négatifs.
  precision:
    ask: Que vaut sa précision ?
    answer: precision
    may_be_undefined: true
    solution: La précision est la part des alertes qui sont justes, or ce modèle n'en donne aucune.
  rarete:
    kind: choice
    ask: >-
      On évalue le même modèle sur un jeu où la proportion de << cas >> << positifs >> est deux fois
      plus << proportion >>. Que devient son << indicateur >> ?
    shuffle: false
    choices:
      - say: Sa valeur augmente.
        right: indicateur == "accuracy" and proportion == "faible"
        why: >-
          <% if indicateur == "rappel" %>Rares ou fréquents, les cas positifs sont tous manqués : le
          rappel reste nul.<% else %>Chaque cas positif est une erreur pour ce modèle : plus il y en a,
          plus son accuracy baisse.<% endif %>
      - say: Sa valeur diminue.
        right: indicateur == "accuracy" and proportion == "forte"
        why: >-
          <% if indicateur == "rappel" %>Le rappel est déjà nul, et il le reste tant que le modèle ne
          signale rien.<% else %>Ce modèle ne se trompe que sur les cas positifs : plus ils sont rares,
          plus son accuracy est haute.<% endif %>
      - say: Sa valeur reste la même.
        right: indicateur == "rappel"
        why: >-
          Le modèle est le même, mais son accuracy est égale à la proportion de cas négatifs : elle
          dépend du jeu de test.
  avis:
    kind: open
    ask: >-
      Peut-on juger un << outil >> sur sa seule accuracy quand les << cas >> << positifs >> sont aussi
      rares ? Justifier.
    points: 2
    model: >-
      Non. Ce modèle classe correctement << total - FN >> << cas >> sur << total >> alors qu'il manque
      les << FN >> << cas >> << positifs >>, les seuls que l'on cherche. Son accuracy ne reflète que le
      poids de la classe négative. Il faut regarder le rappel, qui est nul ici.
    rubric:
      - {say: Explique l'accuracy élevée par le poids de la classe négative, points: 1}
      - {say: "Relève qu'aucun cas positif n'est détecté, ce que montre le rappel", points: 1}
