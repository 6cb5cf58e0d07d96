# Traduire une précision et un rappel en ce que vit l'utilisateur d'un système de recommandation.
title: Du côté de l'utilisateur
subject: Apprentissage automatique
level: Supérieur
skills: [interpréter un indicateur]
parameters:
  service:
    one_of:
      - {site: Une boutique en ligne, produits: articles}
      - {site: Une plateforme de vidéo, produits: films}
      - {site: Une application de musique, produits: morceaux}
      - {site: Une librairie en ligne, produits: livres}
  precision: {one_of: [0.15, 0.2, 0.25, 0.3, 0.8, 0.85, 0.9, 0.95]}
  rappel: {one_of: [0.15, 0.2, 0.25, 0.3, 0.8, 0.85, 0.9, 0.95]}
statement: |
  << site >> recommande à chaque client les << produits >> dont un modèle prédit qu'ils lui plairont
  (classe positive). Ce modèle a une précision de << precision >> et un rappel de << rappel >>.
parts:
  effet:
    kind: choice
    ask: Qu'est-ce que cela signifie pour un client ?
    choices:
      - say: On lui propose la plupart des << produits >> qu'il aimerait, parmi beaucoup d'autres qui ne l'intéressent pas.
        right: rappel > 0.5 and precision < 0.5
        why: Cela décrit un rappel élevé (peu d'oublis) et une précision faible (beaucoup de faux positifs).
      - say: On lui propose la plupart des << produits >> qu'il aimerait, et ces suggestions tombent rarement à côté.
        right: rappel > 0.5 and precision > 0.5
        why: Cela décrit un rappel élevé (peu d'oublis) et une précision élevée (peu de faux positifs).
      - say: On lui propose une faible part des << produits >> qu'il aimerait, mais ces suggestions tombent rarement à côté.
        right: rappel < 0.5 and precision > 0.5
        why: Cela décrit un rappel faible (beaucoup d'oublis) et une précision élevée (peu de faux positifs).
      - say: On lui propose une faible part des << produits >> qu'il aimerait, parmi beaucoup d'autres qui ne l'intéressent pas.
        right: rappel < 0.5 and precision < 0.5
        why: Cela décrit un rappel faible (beaucoup d'oublis) et une précision faible (beaucoup de faux positifs).
    solution: >-
      Sur 100 << produits >> qui plairaient au client, << 100 * rappel >> en moyenne lui sont proposés
      (rappel). Sur 100 << produits >> proposés, << 100 * precision >> lui plaisent (précision).
