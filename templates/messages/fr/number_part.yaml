percent_as_unit:
  text: '% n''est pas une unité'
  hint: 'écrivez `percent: true`'
invalid_unit:
  text: « {unit} » ne peut pas servir d'unité
  hint: écrivez-la en {limit} caractères ordinaires au plus, comme m/s^2, °C ou €
percent_with_unit:
  text: un pourcentage n'a pas d'unité
  hint: retirez `percent` ou `unit`
rounded_fraction:
  text: une fraction est exacte
  hint: retirez `{key}`, ou bien `form`
negative_tolerance:
  text: la tolérance est négative
  hint: écrivez-la comme 0.01 ou 2%
two_roundings:
  text: '`significant` et `decimals` sont donnés tous les deux'
  hint: gardez l'un des deux
expression_as_answer:
  text: « {expression} » contient une variable là où il faut un nombre
  hint: 'donnez une valeur à la variable, comme dans f(x=2), ou demandez l''expression avec `kind: expression`'
