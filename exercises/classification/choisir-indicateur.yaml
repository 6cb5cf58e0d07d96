# Choisir l'indicateur à privilégier d'après l'erreur que l'on redoute.
title: Choisir le bon indicateur
subject: Apprentissage automatique
level: Supérieur
skills: [choisir un indicateur]
use: contextes.yaml
parameters:
  contexte: {one_of: [spam, fraude, defauts, moderation]}
  crainte: {one_of: [faux_positifs, faux_negatifs, les_deux]}
  volume: {min: 5000, max: 40000, step: 5000}
  prévalence: {min: 0.01, max: 0.05, step: 0.01}
quantities:
  fausse_alerte: >-
    "classer un courriel légitime parmi les indésirables" if contexte == "spam"
    else "bloquer le paiement d'un client honnête" if contexte == "fraude"
    else "mettre au rebut un composant conforme" if contexte == "defauts"
    else "supprimer un commentaire acceptable"
  omission: >-
    "laisser un courriel indésirable atteindre son destinataire" if contexte == "spam"
    else "valider un paiement frauduleux" if contexte == "fraude"
    else "livrer un composant défectueux" if contexte == "defauts"
    else "laisser en ligne un commentaire injurieux"
statement: |
  Un << outil >> examine << volume >> << cas >> par jour, dont environ << prévalence | percent >>
  sont << positifs >> (classe positive). Pour l'entreprise qui l'utilise,
  <% if crainte == "faux_positifs" %>la pire erreur serait de << fausse_alerte >>.
  <%- elif crainte == "faux_negatifs" %>la pire erreur serait de << omission >>.
  <%- else %>deux erreurs sont aussi graves l'une que l'autre : << fausse_alerte >> et
  << omission >>. Elle veut un seul chiffre qui
  rende compte du repérage de cette classe rare.<% endif %>
parts:
  indicateur:
    kind: choice
    ask: Parmi ces indicateurs, lequel doit-elle privilégier ?
    choices:
      - say: La précision
        right: crainte == "faux_positifs"
        why: >-
          La précision ne tient pas compte des faux négatifs : on peut << omission >> sans la faire
          baisser.
      - say: Le rappel
        right: crainte == "faux_negatifs"
        why: >-
          Le rappel ne tient pas compte des faux positifs : on peut << fausse_alerte >> sans le faire
          baisser.
      - say: Le score $F_1$
        right: crainte == "les_deux"
        why: >-
          Le score $F_1$ donne le même poids aux deux types d'erreur, alors que l'un est ici bien plus
          grave que l'autre.
      - say: L'accuracy
        why: >-
          Avec si peu de cas positifs, ne rien signaler donne déjà une accuracy de
          << (1 - prévalence) | percent >> : elle ne dit presque rien de leur repérage.
    solution: >-
      <% if crainte == "faux_positifs" %>L'erreur redoutée est un faux positif. Chacun fait baisser la
      précision, qui est la part des alertes justifiées.
      <% elif crainte == "faux_negatifs" %>L'erreur redoutée est un faux négatif. Chacun fait baisser
      le rappel, qui est la part des cas positifs détectés.
      <% else %>Le score $F_1$ n'est élevé que si la précision et le rappel le sont tous deux, et la
      masse des vrais négatifs ne le gonfle pas.<% endif %>
