# Prévoir l'effet d'un changement du seuil de décision sur la précision et le rappel.
title: Déplacer le seuil de décision
subject: Apprentissage automatique
level: Supérieur
skills: [régler un seuil de décision]
use: contextes.yaml
parameters:
  contexte: {one_of: [spam, fraude, defauts, maladie, moderation]}
  avant: {min: 0.3, max: 0.7, step: 0.05}
  apres: {min: 0.1, max: 0.9, step: 0.05}
require:
  - abs(apres - avant) >= 0.15
statement: |
  Un << outil >> attribue aux << cas >> un score compris entre 0 et 1, et déclare << positifs >>
  (classe positive) ceux dont le score dépasse un seuil. On fait passer ce seuil de << avant >> à
  << apres >>.
parts:
  effet:
    kind: choice
    ask: À quelle évolution faut-il s'attendre, en général ?
    choices:
      - say: Le rappel augmente et la précision diminue.
        right: apres < avant
        why: >-
          C'est l'effet d'un seuil plus bas. Ici le seuil monte : le modèle signale moins de cas, et
          manque donc davantage de positifs.
      - say: Le rappel diminue et la précision augmente.
        right: apres > avant
        why: >-
          C'est l'effet d'un seuil plus haut. Ici le seuil baisse : le modèle signale plus de cas, et
          manque donc moins de positifs.
      - say: Le rappel et la précision augmentent tous les deux.
        why: >-
          Déplacer le seuil n'améliore pas les scores du modèle : on évite des erreurs d'un type en
          acceptant des erreurs de l'autre.
      - say: Le rappel et la précision diminuent tous les deux.
        why: >-
          Faux positifs et faux négatifs varient en sens contraires quand le seuil bouge : d'ordinaire,
          l'un des deux indicateurs y gagne.
  justification:
    kind: open
    ask: Justifier, en indiquant ce que deviennent les faux positifs et les faux négatifs.
    points: 2
    model: >-
      <% if apres < avant %>Les << cas >> dont le score est entre << apres >> et << avant >> sont
      désormais signalés. Ceux qui sont << positifs >> cessent d'être des faux négatifs : le rappel
      augmente. Ceux qui sont << negatifs >> deviennent des faux positifs : en général, la précision diminue.
      <% else %>Les << cas >> dont le score est entre << avant >> et << apres >> ne sont plus
      signalés. Ceux qui sont << positifs >> deviennent des faux négatifs : le rappel diminue. Ceux qui
      sont << negatifs >> cessent d'être des faux positifs : en général, la précision augmente.<% endif %>
    rubric:
      - say: Relie la << "baisse" if apres < avant else "hausse" >> des faux négatifs à l'évolution du rappel
        points: 1
      - say: Relie la << "hausse" if apres < avant else "baisse" >> des faux positifs à l'évolution de la précision
        points: 1
