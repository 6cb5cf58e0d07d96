# Compter sur un nuage de points les erreurs d'un classificateur linéaire.
title: Une frontière de décision
subject: Apprentissage automatique
level: Supérieur
skills: [lire un graphique, calculer précision et rappel, calculer une spécificité]
use: classification/formules.yaml
parameters:
  u: {min: 1, max: 19, length: 13, distinct: true}
  v: {min: 1, max: 19, length: 13}
  flou: {min: -12, max: 12, length: 13}
  somme: {min: 17.5, max: 22.5}
require: ['min(abs(u + v - somme)) > 1', VP >= 2, VN >= 2, FP >= 1]
quantities:
  classe: '"positif" if u + v + flou > somme else "négatif"'
  VP: count(u + v > somme and classe == "positif")
  FP: count(u + v > somme and classe == "négatif")
  VN: count(u + v < somme and classe == "négatif")
  FN: count(u + v < somme and classe == "positif")
figures:
  nuage:
    alt: >-
      Positifs : << VP >> au-dessus de la droite, << FN >> en dessous.
      Négatifs : << FP >> au-dessus, << VN >> en dessous.
    x_range: [0, 20]
    y_range: [0, 20]
    plot:
      - {x: u, points: v, by: classe}
      - {curve: somme - x, label: Frontière}
statement: |
  Chaque point est un cas, marqué selon sa classe réelle. Le modèle déclare positifs ceux qui sont
  au-dessus de la droite.

  << nuage >>
parts:
  precision: {ask: Calculer la précision du modèle., answer: precision}
  specificite: {ask: Calculer sa spécificité., answer: specificite}
