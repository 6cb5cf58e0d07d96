# Comparer le score F1 à la moyenne arithmétique quand précision et rappel sont très éloignés.
title: Deux façons de faire une moyenne
subject: Apprentissage automatique
level: Supérieur
skills: [calculer un score F1, interpréter un indicateur]
use: [formules.yaml, contextes.yaml]
parameters:
  contexte: {one_of: [spam, fraude, defauts, maladie, moderation]}
  precision: {min: 0.06, max: 1, step: 0.02}
  rappel: {min: 0.06, max: 1, step: 0.02}
require:
  - min(precision, rappel) <= 0.3 and max(precision, rappel) >= 0.8
quantities:
  moyenne:
    label: \text{Moyenne}
    is: (precision + rappel) / 2
    within: [0, 1]
    mistakes:
      - is: precision + rappel / 2
        why: Il manque les parenthèses à la calculatrice. C'est toute la somme que l'on divise par 2.
statement: |
  Un << outil >> a une précision de << precision >> et un rappel de << rappel >>. On voudrait résumer
  ces deux nombres en un seul.
parts:
  f1: {ask: Calculer son score $F_1$., answer: f1}
  moyenne:
    ask: Calculer la moyenne arithmétique de sa précision et de son rappel.
    answer: moyenne
    decimals: 2
  comparaison:
    kind: choice
    ask: Où se situe le score $F_1$ par rapport à cette moyenne ?
    choices:
      - say: En dessous, du côté du rappel
        right: f1 < moyenne and rappel < precision
        why: Le score $F_1$ est tiré vers le plus faible des deux indicateurs, qui est ici la précision.
      - say: En dessous, du côté de la précision
        right: f1 < moyenne and precision < rappel
        why: Le score $F_1$ est tiré vers le plus faible des deux indicateurs, qui est ici le rappel.
      - say: Au-dessus, du côté du rappel
        right: f1 > moyenne and rappel > precision
        why: Une moyenne harmonique ne dépasse jamais la moyenne arithmétique des mêmes nombres.
      - say: Au-dessus, du côté de la précision
        right: f1 > moyenne and precision > rappel
        why: Une moyenne harmonique ne dépasse jamais la moyenne arithmétique des mêmes nombres.
  pourquoi:
    kind: open
    ask: Pourquoi préfère-t-on le score $F_1$ à la moyenne arithmétique pour juger un classificateur ?
    points: 2
    model: >-
      Dans la moyenne arithmétique, un indicateur excellent rachète un indicateur très faible : elle
      donne << moyenne >> à un modèle
      <% if rappel < precision %>qui manque << (1 - rappel) | percent >> des << cas >> << positifs >>.
      <% else %>dont << (1 - precision) | percent >> des alertes sont fausses.<% endif %>
      Le score $F_1$, moyenne harmonique, reste proche du plus faible des deux. Il n'est donc élevé que
      si la précision et le rappel le sont l'un et l'autre, ce qu'on attend d'un modèle utile.
    rubric:
      - {say: Explique que la moyenne arithmétique laisse un indicateur compenser l'autre, points: 1}
      - {say: Explique que le score $F_1$ reste bas dès que l'un des deux est bas, points: 1}
