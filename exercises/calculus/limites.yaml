title: Limites et asymptotes
subject: Mathématiques
level: Terminale
skills: [calculer une limite, déterminer une asymptote]
variables: [x, y]
parameters:
  a: {one_of: [-5, -4, -3, -2, 2, 3, 4, 5]}
  b: {one_of: [-7, -5, -3, -1, 1, 2, 4, 6]}
  c: {one_of: [-4, -3, -2, -1, 1, 2, 3, 5]}
require: [a * c + b != 0, a != c]
quantities:
  f: {is: (a * x + b) / (x - c), label: f(x)}
  infini: limit(f, x, inf)
  pôle: limit(f, x, c, '+')
  composée: exp(pôle)
statement: Soit $f$ la fonction définie sur $]<< c >> ; +\infty[$ par $f(x) = << f >>$.
parts:
  infini:
    ask: Déterminer la limite de $f$ en $+\infty$.
    answer: infini
    form: exact
    mistakes:
      - {is: -b / c, why: 'En l''infini, ce sont les termes de plus haut degré qui l''emportent.'}
  asymptote:
    kind: equation
    ask: En déduire une équation de l'asymptote à la courbe de $f$ en $+\infty$.
    answer: y == infini
    mistakes:
      - {is: x == infini, why: Une limite finie en l'infini donne une asymptote horizontale.}
    steps: [Une limite finie en $+\infty$ donne une asymptote horizontale.]
  pôle:
    ask: Déterminer la limite de $f$ en $<< c >>$, par valeurs supérieures.
    answer: pôle
    form: exact
    mistakes:
      - {is: -pôle, why: 'Le dénominateur tend vers 0 en restant positif : le signe est celui du numérateur.'}
  composée:
    ask: En déduire la limite de $e^{f(x)}$ en $<< c >>$, par valeurs supérieures.
    answer: composée
    form: exact
    steps:
      - On compose la limite précédente avec $\lim_{X \to << pôle >>} e^X = << composée >>$.
