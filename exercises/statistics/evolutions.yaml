title: Évolutions successives
subject: Mathématiques
level: Seconde
skills: [calculer avec des pourcentages]
parameters:
  objet: {one_of: [un vélo, une guitare, une console, un téléphone]}
  prix: {min: 200, max: 600, step: 20, label: P}
  hausse: {min: 10, max: 40, step: 5, label: t_1}
  baisse: {min: 10, max: 40, step: 10, label: t_2}
require: [C != 1]
quantities:
  C1:
    is: 1 + hausse / 100
    label: C_1
    mistakes:
      - {is: hausse / 100, why: 'C''est le taux : le coefficient multiplicateur vaut 1 de plus.'}
  C2: {is: 1 - baisse / 100, label: C_2}
  C:
    is: C1 * C2
    mistakes:
      - {is: 1 + (hausse - baisse) / 100, why: 'Les taux ne s''ajoutent pas : ce sont les coefficients qui se multiplient.'}
statement: >-
  En janvier, << objet >> coûte << prix >> €. Son prix augmente de << hausse >> % en mars,
  puis baisse de << baisse >> % en juillet.
parts:
  hausse: {ask: 'Quel est le coefficient multiplicateur $C_1$ de la hausse ?', answer: C1, decimals: 2}
  global: {ask: Calculer le coefficient multiplicateur global $C$ des deux évolutions., answer: C, decimals: 3}
  prix: {ask: 'Quel est le prix après la baisse ?', answer: prix * C, decimals: 2, unit: €}
  taux:
    ask: Calculer le taux d'évolution global, avec son signe.
    answer: C - 1
    percent: true
    mistakes:
      - {is: C, why: 'C''est le coefficient : pour obtenir le taux, on lui retranche 1.'}
  réciproque:
    ask: Quel taux d'évolution, avec son signe, ramènerait ensuite le prix à celui de janvier ?
    answer: 1 / C - 1
    percent: true
    mistakes:
      - {is: 1 - C, why: 'L''évolution réciproque a pour coefficient l''inverse de $C$ : son taux n''est pas l''opposé.'}
