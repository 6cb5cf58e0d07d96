title: Un seuil avec Python
subject: Mathématiques
level: Première
skills: [calculer les termes d'une suite, lire un programme Python]
parameters:
  a: {min: 200, max: 800, step: 100, label: u_0}
  perte: {one_of: [10, 20, 30]}
  b: {min: 240, max: 480, step: 30}
  part: {one_of: [0.85, 0.9, 0.95]}
require: [a < 0.5 * b / (1 - q)]
sequences:
  u(0): a
  u(n+1): q * u(n) + b
quantities:
  q: 1 - perte / 100
  seuil: 50 * floor(part * b / (1 - q) / 50)
  N: first_index(u(n) >= seuil, n)
statement: |
  En 2025, une médiathèque compte << a >> abonnés. Chaque année, elle en perd << perte >> % et en
  gagne << b >> nouveaux. On modélise le nombre d'abonnés en $2025 + n$ par la suite définie par
  $u_0 = << a >>$ et $u_{n+1} = << q >> u_n + << b >>$.

  ```python
  def seuil():
      n = 0
      u = << a >>
      while u < << seuil >>:
          u = << q >> * u + << b >>
          n = n + 1
      return n
  ```
parts:
  premier:
    ask: Calculer $u_1$.
    answer: u(1)
    decimals: 0
    mistakes:
      - {is: q * (a + b), why: On multiplie avant d'ajouter les nouveaux abonnés.}
  second: {ask: Calculer $u_2$., answer: u(2), decimals: 0}
  boucle:
    ask: Quelle valeur l'appel `seuil()` renvoie-t-il ?
    answer: N
    decimals: 0
    points: 2
    mistakes:
      - {is: N - 1, why: 'À ce rang, la condition de la boucle est encore vraie : il reste un tour.'}
  année:
    ask: En quelle année la médiathèque atteindra-t-elle << seuil >> abonnés ?
    answer: 2025 + N
    decimals: 0
