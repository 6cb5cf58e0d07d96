# Keep this sheet out of any profiling: it shows whether a gain carries over to other exercises.
title: Cinq sujets
exercises:
  - probability/tableau-croise
  - probability/tirage-sans-remise
  - statistics/serie-statistique
  - physics/masse-volumique
  - algebra/second-degre
