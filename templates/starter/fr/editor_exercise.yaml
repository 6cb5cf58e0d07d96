title: Achat de cahiers
language: fr
parameters:
  nombre: {min: 3, max: 12}
  prix: {min: 2, max: 9}
quantities:
  total: nombre * prix
statement: |
  Léa achète << nombre >> cahiers à << prix >> € pièce.
parts:
  q1:
    ask: Combien paie-t-elle, en euros ?
    answer: total
    decimals: 0
    mistakes:
      - {is: nombre + prix, why: Il faut multiplier le prix par le nombre de cahiers.}
