# Un premier cours de statistique, de la description aux tests.
title: "Statistique : décrire, estimer, tester"
instructions: Calculatrice et tables autorisées. Les exercices sont indépendants.
exercises:
  - statistics/comparer-deux-boites
  - statistics/nuage-correle
  - probability/loi-de-poisson
  - probability/queue-de-loi-normale
  - inference/intervalle-de-confiance
  - inference/test-de-student
  - inference/test-du-khi-deux
  - inference/analyse-de-la-variance
