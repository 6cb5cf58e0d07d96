# Lire une matrice de confusion, calculer trois indicateurs et interpréter le rappel.
title: Lire une matrice de confusion
subject: Apprentissage automatique
level: Supérieur
skills: [lire une matrice de confusion, calculer précision et rappel, calculer une spécificité]
use: [formules.yaml, contextes.yaml]
parameters:
  contexte: {one_of: [spam, fraude, defauts, maladie, moderation]}
  VP: {min: 25, max: 110}
  FP: {min: 4, max: 70}
  VN: {min: 150, max: 400, step: 10}
  FN: {min: 4, max: 110}
require:
  - abs(precision - rappel) >= 0.2
  - max(precision, rappel) >= 0.8
  - abs(rappel - 0.5) >= 0.02 and abs(rappel - 0.75) >= 0.02
statement: |
  Voici les résultats d'un << outil >> sur << total >> << cas >>. La classe positive est celle des
  << cas >> << positifs >>.

  | << cas | capitalize >> | Déclarés << positifs >> | Déclarés << negatifs >> |
  | :-- | :-: | :-: |
  | Réellement << positifs >> | << VP >> | << FN >> |
  | Réellement << negatifs >> | << FP >> | << VN >> |
parts:
  precision: {ask: Calculer la précision., answer: precision}
  rappel: {ask: Calculer le rappel., answer: rappel}
  specificite: {ask: Calculer la spécificité., answer: specificite}
  detection:
    kind: choice
    ask: Que dire de la capacité de ce modèle à repérer les << cas >> << positifs >> ?
    shuffle: false
    choices:
      - say: Il en manque plus de la moitié.
        right: rappel < 0.5
        why: >-
          Il faudrait un rappel inférieur à 0,5. La part des cas positifs manqués est le complément à 1
          du rappel, non le rappel lui-même.
      - say: Il en manque entre le quart et la moitié.
        right: rappel >= 0.5 and rappel <= 0.75
        why: >-
          Il faudrait un rappel compris entre 0,5 et 0,75. Les cas manqués se rapportent aux seuls cas
          réellement positifs.
      - say: Il en manque moins du quart.
        right: rappel > 0.75
        why: >-
          Il faudrait un rappel supérieur à 0,75. Une bonne précision ou une bonne spécificité ne dit
          rien des cas positifs manqués.
    solution: >-
      Le modèle manque << FN >> des << VP + FN >> << cas >> << positifs >> et en détecte environ
      << rappel | round(2) | percent >> : c'est ce que mesure le rappel.
      <% if rappel < precision %>Ses alertes sont fiables, mais il en donne trop peu : son seuil de
      décision est peut-être trop haut.<% else %>En contrepartie, il donne << FP >> fausses alertes : son seuil de
      décision est peut-être trop bas.<% endif %>
