# Résistances en série et en dérivation, puis loi d'Ohm.
title: Trois résistances
subject: Physique-chimie
level: Seconde
skills: [appliquer la loi d'Ohm, convertir des unités]
parameters:
  U: {one_of: [4.5, 6, 9, 12]}
  R1: {one_of: [100, 120, 150, 180, 220], label: R_1}
  R2: {one_of: [220, 270, 330, 390, 470], label: R_2}
  R3: {one_of: [150, 560, 680, 820], label: R_3}
quantities:
  R:
    is: R1 + R2 * R3 / (R2 + R3)
    mistakes:
      - {is: R1 + R2 + R3, why: 'Seules des résistances en série s''ajoutent, or $R_2$ et $R_3$ sont en dérivation.'}
      - {is: R1 + 1 / R2 + 1 / R3, why: La somme des inverses donne l'inverse de la résistance équivalente.}
  I:
    is: 1000 * U / R
    mistakes:
      - {is: U / R, why: 'La loi d''Ohm donne des ampères, à convertir en milliampères.'}
      - {is: 1000 * U / R1, why: 'La tension $U$ s''applique à tout le circuit, et non à $R_1$ seule.'}
figures:
  schéma:
    image: images/circuit.png
    alt: Un générateur de tension U alimente R1, en série avec R2 et R3 montées en dérivation.
    width: 6
statement: |
  Dans ce circuit, $U$ = << U | decimals(2) >> V, $R_1$ = << R1 >> Ω, $R_2$ = << R2 >> Ω et $R_3$ = << R3 >> Ω.

  << schéma >>
parts:
  R: {ask: Calculer la résistance équivalente du circuit., answer: R, unit: Ω, significant: 3, points: 2}
  I: {ask: En déduire l'intensité débitée par le générateur., answer: I, unit: mA, significant: 3}
