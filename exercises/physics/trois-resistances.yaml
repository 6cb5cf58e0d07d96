title: Lois des mailles et des nœuds
subject: Physique-chimie
level: Seconde
skills: [appliquer la loi d'Ohm, appliquer les lois des circuits]
parameters:
  U: {one_of: [6, 9, 12, 15]}
  R1: {one_of: [100, 120, 150, 180, 220], label: R_1}
  R2: {one_of: [220, 270, 330, 390, 470], label: R_2}
  I: {min: 15, max: 60}
require: [U2 > 0.3 * U, U1 > 0.2 * U, I3 > 0.3 * I, I2 > 0.2 * I]
quantities:
  U1:
    is: R1 * I / 1000
    label: U_1
    mistakes:
      - {is: R1 * I, why: 'Dans la loi d''Ohm, l''intensité est en ampères.'}
  U2:
    is: U - U1
    label: U_2
    mistakes:
      - {is: U, why: 'La tension du générateur se partage entre $R_1$ et les deux branches en dérivation.'}
  I2: {is: 1000 * U2 / R2, label: I_2}
  I3:
    is: I - I2
    label: I_3
    mistakes:
      - {is: I + I2, why: 'Le courant $I$ se partage entre les deux branches : $I = I_2 + I_3$.'}
  R3:
    is: 1000 * U2 / I3
    label: R_3
    mistakes:
      - {is: 1000 * U2 / I, why: 'Seul le courant $I_3$ traverse $R_3$.'}
figures:
  schéma:
    width: 9
    alt: >-
      Un générateur de << U >> V débite << I >> mA dans R1, de << R1 >> Ω, en série avec deux résistances
      en dérivation : R2, de << R2 >> Ω, et R3, inconnue.
    geometry:
      - {segment: [[0, 2.6], [0, 4], [2.6, 4]]}
      - {segment: [[4.4, 4], [9.5, 4], [9.5, 2.9]]}
      - {segment: [[9.5, 1.1], [9.5, 0], [0, 0], [0, 1.4]]}
      - {segment: [[7, 4], [7, 2.9]]}
      - {segment: [[7, 1.1], [7, 0]]}
      - {circle: [0, 2], radius: 0.6}
      - {polygon: [[2.6, 3.7], [4.4, 3.7], [4.4, 4.3], [2.6, 4.3]]}
      - {polygon: [[6.7, 1.1], [7.3, 1.1], [7.3, 2.9], [6.7, 2.9]]}
      - {polygon: [[9.2, 1.1], [9.8, 1.1], [9.8, 2.9], [9.2, 2.9]]}
      - {vector: [[0.5, 4], [1.5, 4]]}
      - {text: G, at: [0, 2]}
      - {text: $+$, at: [-0.4, 2.9]}
      - {text: $I$, at: [1.3, 4.5]}
      - {text: << U >> V, at: [1.4, 2]}
      - {text: $R_1$ = << R1 >> Ω, at: [3.5, 4.8]}
      - {text: $R_2$ = << R2 >> Ω, at: [5.1, 2]}
      - {text: $R_3$, at: [10.4, 2]}
statement: |
  Le générateur impose une tension $U$ = << U >> V et débite un courant d'intensité $I$ = << I >> mA.

  << schéma >>
parts:
  ohm: {ask: Calculer la tension $U_1$ aux bornes de $R_1$., answer: U1, unit: V, decimals: 2}
  maille: {ask: En déduire la tension $U_2$ aux bornes de $R_2$., answer: U2, unit: V, decimals: 2}
  branche: {ask: Calculer l'intensité $I_2$ du courant dans $R_2$., answer: I2, unit: mA, decimals: 1}
  nœud: {ask: En déduire l'intensité $I_3$ du courant dans $R_3$., answer: I3, unit: mA, decimals: 1}
  résistance: {ask: Calculer la résistance $R_3$., answer: R3, unit: Ω, significant: 3}
