title: Deux contrats, deux suites
subject: Mathématiques
level: Première
skills: [reconnaître une suite, calculer une somme de termes]
variables: {n: natural}
parameters:
  a: {min: 6000, max: 9600, step: 300, label: u_0}
  r: {min: 150, max: 400, step: 50}
  t: {min: 2, max: 5}
  p: {min: 6, max: 11}
quantities:
  q:
    is: 1 + t / 100
    mistakes:
      - {is: t / 100, why: 'Augmenter de $t$ %, c''est multiplier par $1 + \frac{t}{100}$.'}
  u:
    is: a + r * n
    label: u_n
    mistakes:
      - {is: a + r * (n - 1), why: 'La suite commence au rang 0 : $u_n = u_0 + nr$.'}
  v: {is: a * q^n, label: v_n}
statement: |
  Le loyer annuel d'un local est de << a >> € la première année. Deux contrats sont proposés.

  - Contrat U : le loyer augmente de << r >> € par an.
  - Contrat V : le loyer augmente de << t >> % par an.

  On note $u_n$ et $v_n$ les loyers annuels après $n$ augmentations. Ainsi, $u_0 = v_0 = << a >>$.
parts:
  arithmétique:
    kind: expression
    ask: Exprimer $u_n$ en fonction de $n$.
    answer: u
    solution: La suite $(u_n)$ est arithmétique, de raison << r >>.
  raison: {ask: 'La suite $(v_n)$ est géométrique. Quelle est sa raison $q$ ?', answer: q, decimals: 2}
  terme:
    ask: Calculer $v_{<< p >>}$.
    answer: v(n=p)
    decimals: 0
    unit: €
    mistakes:
      - {is: a * q^(p - 1), why: 'La suite commence au rang 0 : $v_n = v_0 q^n$.'}
  somme_u:
    ask: Calculer le total $u_0 + u_1 + \dots + u_{<< p >>}$ payé avec le contrat U.
    answer: (p + 1) * (a + u(n=p)) / 2
    decimals: 0
    unit: €
    mistakes:
      - {is: p * (a + u(n=p)) / 2, why: 'Du rang 0 au rang << p >>, il y a << p + 1 >> termes.'}
  somme_v:
    ask: Calculer le total $v_0 + v_1 + \dots + v_{<< p >>}$ payé avec le contrat V.
    answer: a * (1 - q^(p + 1)) / (1 - q)
    decimals: 0
    unit: €
    mistakes:
      - {is: a * (1 - q^p) / (1 - q), why: 'L''exposant est le nombre de termes, soit << p + 1 >>.'}
