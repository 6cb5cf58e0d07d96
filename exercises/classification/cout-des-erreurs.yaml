# Décider si un modèle convient, d'après le coût d'un défaut manqué et celui d'une fausse alerte.
title: Un modèle adapté à l'enjeu ?
subject: Apprentissage automatique
level: Supérieur
skills: [interpréter un indicateur, choisir un indicateur]
parameters:
  pieces: {one_of: [batteries, soudures, cartes électroniques, pompes]}
  enjeu: {one_of: [defaut_manque, fausse_alerte]}
  precision: {one_of: [0.35, 0.4, 0.45, 0.5, 0.55, 0.95, 0.96, 0.97, 0.98, 0.99]}
  rappel: {one_of: [0.35, 0.4, 0.45, 0.5, 0.55, 0.95, 0.96, 0.97, 0.98, 0.99]}
require:
  - abs(precision - rappel) >= 0.4
quantities:
  manquees:
    label: \text{Part non détectée}
    is: 1 - rappel
    within: [0, 1]
    mistakes:
      - is: 1 - precision
        why: C'est la part des alertes qui sont fausses. Les défauts manqués se déduisent du rappel.
      - is: rappel
        why: C'est la part des défauts détectés. On demande la part de ceux qui échappent au modèle.
statement: |
  Dans une usine, un modèle signale les << pieces >> qu'il juge défectueuses (classe positive). Sa
  précision est de << precision >> et son rappel de << rappel >>.
  <% if enjeu == "defaut_manque" %>Un défaut qui passe inaperçu peut obliger à retirer tout un lot de
  la vente, tandis qu'une alerte ne coûte qu'une vérification rapide.
  <%- else %>Chaque alerte arrête la production pendant une heure, tandis qu'un défaut qui passe
  inaperçu est rattrapé à peu de frais au contrôle final.<% endif %>
parts:
  manquees:
    ask: Quel pourcentage des << pieces >> défectueuses échappe au modèle ?
    answer: manquees
    percent: true
    decimals: 0
  adapte:
    kind: choice
    ask: Ce modèle convient-il à cette usine ?
    choices:
      - say: Oui, au vu de son rappel
        right: enjeu == "defaut_manque" and rappel > precision
        why: >-
          <% if enjeu == "defaut_manque" %>C'est bien le rappel qui compte, mais il est faible : trop de
          défauts passent inaperçus.<% else %>Le rappel ne dit rien des fausses alertes, qui sont ici
          l'erreur coûteuse.<% endif %>
      - say: Non, au vu de son rappel
        right: enjeu == "defaut_manque" and rappel < precision
        why: >-
          <% if enjeu == "defaut_manque" %>C'est bien le rappel qui compte, et il est élevé : peu de
          défauts passent inaperçus.<% else %>Un défaut manqué coûte peu ici. Ce sont les fausses alertes
          qu'il faut éviter, donc la précision qu'il faut regarder.<% endif %>
      - say: Oui, au vu de sa précision
        right: enjeu == "fausse_alerte" and precision > rappel
        why: >-
          <% if enjeu == "fausse_alerte" %>C'est bien la précision qui compte, mais elle est faible : la
          production s'arrête souvent pour rien.<% else %>La précision ne dit rien des défauts manqués,
          qui sont ici l'erreur coûteuse.<% endif %>
      - say: Non, au vu de sa précision
        right: enjeu == "fausse_alerte" and precision < rappel
        why: >-
          <% if enjeu == "fausse_alerte" %>C'est bien la précision qui compte, et elle est élevée : la
          production s'arrête rarement pour rien.<% else %>Une fausse alerte coûte peu ici. Ce sont les
          défauts manqués qu'il faut éviter, donc le rappel qu'il faut regarder.<% endif %>
    solution: >-
      <% if enjeu == "defaut_manque" %>L'erreur coûteuse est le faux négatif, et le modèle manque
      << (1 - rappel) | percent >> des défauts.
      <% if rappel < precision %>Il faudrait abaisser son seuil de décision, au prix de quelques fausses alertes.
      <% else %>Ses nombreuses fausses alertes sont un prix acceptable.<% endif %>
      <% else %>L'erreur coûteuse est le faux positif, et << (1 - precision) | percent >> des alertes sont fausses.
      <% if precision < rappel %>Il faudrait relever le seuil de décision, quitte à manquer plus de défauts.
      <% else %>Les défauts manqués seront rattrapés au contrôle final.<% endif %><% endif %>
