# Compléter un tableau dont certaines cases sont données, puis y lire une probabilité conditionnelle.
title: Tableau croisé
subject: Mathématiques
level: Première
skills: [compléter un tableau, calculer une probabilité conditionnelle]
parameters:
  activité: {one_of: [sport, musique, théâtre]}
  internes: {min: 40, max: 100, step: 5}
  externes: {min: 150, max: 300, step: 10}
  internes_oui: {min: 11, max: 34}
  externes_non: {min: 70, max: 130}
quantities:
  internes_non: internes - internes_oui
  externes_oui: externes - externes_non
  oui: internes_oui + externes_oui
statement: Un lycée demande à tous ses élèves s'ils sont inscrits à l'atelier << activité >>.
parts:
  tableau:
    kind: table
    ask: Compléter le tableau des effectifs.
    corner: Régime
    columns: [Inscrits, Non inscrits, Total]
    rows: [Internes, Externes]
    cells:
      - [{given: internes_oui}, internes_non, {given: internes}]
      - [externes_oui, {given: externes_non}, {given: externes}]
    decimals: 0
  conditionnelle:
    ask: On choisit un élève au hasard parmi les inscrits. Quelle est la probabilité qu'il soit interne ?
    answer: internes_oui / oui
    form: decimal
    points: 2
    mistakes:
      - {is: internes_oui / internes, why: C'est la probabilité qu'un interne soit inscrit. Ici on choisit parmi les inscrits.}
      - {is: internes_oui / (internes + externes), why: 'On sait que l''élève est inscrit : on ne divise pas par tout le lycée.'}
