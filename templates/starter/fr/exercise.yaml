# yaml-language-server: $schema=grader.schema.json
# Un exercice à transformer en le vôtre. Une ligne qui commence par # est un commentaire.
# Les retraits comptent : faites-les avec des espaces, jamais avec la touche de tabulation.
title: Vitesse moyenne
language: fr

# Les valeurs tirées au hasard pour chaque élève. Dans ce fichier, les décimaux ont un point.
parameters:
  distance: {min: 12, max: 48, label: d}
  minutes: {min: 36, max: 111, step: 3, label: m}
  cycliste: {one_of: [Un cycliste, Une cycliste]}

# Chaque formule s'écrit une seule fois. Le corrigé, ses étapes et la notation en découlent.
quantities:
  heures: {is: minutes / 60, label: t}
  vitesse:
    is: distance / heures
    label: v
    # Les erreurs attendues, et ce que lira l'élève qui les commet.
    mistakes:
      - is: distance / minutes
        why: La durée doit être en heures pour obtenir des km/h.

# Un tirage qui ne remplit pas ces conditions est refait.
require:
  - 12 <= vitesse <= 35
  - minutes != 60

# << nom >> affiche une valeur, et $…$ du LaTeX. Sous la barre |, tout caractère est permis.
statement: |
  << cycliste >> parcourt << distance >> km en << minutes >> minutes.

# Les questions, dans l'ordre. Un texte qui contient « : » se met entre apostrophes.
parts:
  duree:
    ask: Convertir cette durée en heures.
    answer: heures
    decimals: 2
  vitesse:
    # L'élève qui repart correctement d'une durée fausse garde les points de cette question.
    ask: En déduire la vitesse moyenne $v$, en km/h.
    answer: vitesse
    decimals: 1
    points: 2
  limite:
    kind: choice
    ask: Cette vitesse dépasse-t-elle 22 km/h ?
    choices:
      - {say: Oui, right: vitesse > 22}
      - {say: Non, right: vitesse <= 22}
