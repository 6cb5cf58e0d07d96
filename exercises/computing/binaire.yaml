title: Binaire, hexadécimal et complément à deux
subject: NSI
level: Première
skills: [changer de base, coder un entier relatif]
parameters:
  n: {min: 37, max: 125}
  m: {min: 131, max: 250}
  h: {min: 160, max: 254}
quantities:
  poids: '[128, 64, 32, 16, 8, 4, 2, 1]'
  bits_n: mod(floor(n / poids), 2)
  bits_m: mod(floor(m / poids), 2)
  termes_n: select(poids, bits_n == 1)
  termes_m: select(poids, bits_m == 1)
  inversés: 1 - bits_n
  quotient: floor(h / 16)
  reste: mod(h, 16)
require: [length(termes_n) >= 3, length(termes_m) >= 3]
statement: On code des entiers sur un octet, c'est-à-dire sur 8 bits.
parts:
  décimal:
    ask: Quel entier naturel l'octet `<% for bit in bits_m %><< bit >><% endfor %>` code-t-il ?
    answer: m
    base: 10
    mistakes:
      - {is: sum(reverse(poids) * bits_m), why: Le bit de poids 1 est celui de droite.}
    steps:
      - $<% for terme in termes_m %><< terme >><% if not loop.last %> + <% endif %><% endfor %> = << m >>$
  hexadécimal:
    ask: Écrire << h >> en hexadécimal.
    answer: h
    base: 16
    steps:
      - $<< h >> = << quotient >> \times 16 + << reste >>$, et les chiffres de 10 à 15 s'écrivent de A à F.
  binaire:
    ask: Écrire << n >> en binaire.
    answer: n
    base: 2
    steps:
      - $<< n >> = <% for terme in termes_n %><< terme >><% if not loop.last %> + <% endif %><% endfor %>$
  opposé:
    ask: En déduire le codage de $-<< n >>$ en complément à deux, sur 8 bits.
    answer: 256 - n
    base: 2
    points: 2
    mistakes:
      - {is: 255 - n, why: 'Après avoir inversé les bits, il reste à ajouter 1.', credit: 0.5}
      - {is: 128 + n, why: Changer le seul bit de signe ne donne pas le complément à deux.}
    steps:
      - On inverse les 8 bits, ce qui donne `<% for bit in inversés %><< bit >><% endfor %>`, puis on ajoute 1.
