title: Choix
parameters:
  a: {min: 11, max: 49}
  b: {min: 51, max: 99}
parts:
  larger:
    kind: choice
    ask: Quel est le plus grand de ces nombres ?
    choices: [{say: << a >>}, {say: << b >>}, {say: << a + b >>, right: a > 0}]
  parity:
    kind: choice
    ask: Le nombre << a >> est-il pair ?
    choices: [{say: Oui, right: a / 2 == round(a / 2)}, {say: Non, right: a / 2 != round(a / 2)}]
  quotient:
    kind: choice
    ask: Lequel de ces nombres est supérieur à 1 ?
    choices:
      - {say: '$\dfrac{<< b >>}{<< a >>}$', right: a < b}
      - {say: '$\frac{<< a >>}{<< b >>}$'}
      - {say: '$\sqrt{<< a >>} / << b >>$'}
      - {say: << a >> %}
  law:
    kind: choice
    ask: La variable $X$ prend les valeurs << a >> et << b >>. Que peut-on affirmer ?
    choices:
      - {say: '$P(X \leq << b >>) = 1$', right: a < b}
      - {say: Il n'y a pas d'espérance pour $X$}
      - say: >-
          Quelles que soient les probabilités de ces deux valeurs, l'espérance se trouve exactement à
          mi-chemin entre la plus petite et la plus grande.
  product:
    kind: choice
    ask: Que devient le produit << a >> × << b >> quand on double chaque facteur ?
    choices:
      - {say: Il double.}
      - {say: Il est multiplié par quatre., right: a > 0}
      - {say: Il ne change pas (ou presque).}
      - {say: 'Il augmente de $2 \times << a + b >>$.'}
