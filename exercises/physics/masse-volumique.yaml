# Mesurer une masse volumique par déplacement d'eau, puis reconnaître le métal.
title: Identifier un métal
subject: Physique-chimie
level: Seconde
skills: [calculer une masse volumique]
parameters:
  échantillon:
    one_of:
      - {métal: aluminium, symbole: Al, référence: 2.7}
      - {métal: titane, symbole: Ti, référence: 4.51}
      - {métal: zinc, symbole: Zn, référence: 7.13}
      - {métal: fer, symbole: Fe, référence: 7.87}
      - {métal: cuivre, symbole: Cu, référence: 8.96}
  avant: {min: 40, max: 60, step: 5, label: V_1}
  déplacé: {min: 12, max: 35, step: 0.5}
  écart: {min: -0.015, max: 0.015, step: 0.005}
quantities:
  après: {is: avant + déplacé, label: V_2}
  m: round(référence * déplacé * (1 + écart), 1)
  V:
    is: après - avant
    mistakes:
      - {is: après, why: Ce volume comprend l'eau. L'objet n'occupe que la différence entre les deux niveaux.}
  rho:
    label: \rho
    is: m / V
    mistakes:
      - {is: V / m, why: Le quotient est inversé. La masse volumique est la masse d'une unité de volume.}
statement: |
  On plonge un objet métallique de << m | decimals(1) >> g dans une éprouvette graduée. Le niveau de l'eau
  passe de << avant | decimals(1) >> mL à << après | decimals(1) >> mL.

  | Métal | aluminium | titane | zinc | fer | cuivre |
  | --- | --- | --- | --- | --- | --- |
  | Masse volumique (g/cm³) | 2,70 | 4,51 | 7,13 | 7,87 | 8,96 |
parts:
  volume: {ask: Calculer le volume de l'objet., answer: V, unit: cm³, decimals: 1}
  rho: {ask: En déduire sa masse volumique., answer: rho, unit: g/cm³, significant: 3, points: 2}
  métal:
    kind: text
    ask: De quel métal est-il sans doute fait ?
    answer: << métal >>
    accept: [<< symbole >>]
    solution: C'est le métal du tableau dont la masse volumique est la plus proche de la mesure.
