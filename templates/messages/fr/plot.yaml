value_too_large:
  text: une valeur est trop grande pour être tracée
  hint: utilisez une unité plus grande
invalid_range:
  text: ce n'est pas un intervalle
  hint: écrivez deux nombres, le plus petit d'abord, comme [0, 10]
duplicate_bar:
  text: deux barres ont la même abscisse
  hint: 'tirez x avec `distinct: true`'
too_many_classes:
  text: '`by` a plus de {limit} classes'
  hint: regroupez-en quelques-unes
length_mismatch:
  text: 'les listes n''ont pas la même longueur : {lengths}'
  hint: donnez-leur la même longueur
list_length:
  text: '`{key}` en a {length}'
empty_box:
  text: le diagramme en boîte n'a aucune valeur
  hint: ajoutez une condition `require` qui écarte ce cas
uneven_edges:
  text: '`edges` doit croître par pas égaux'
  hint: écrivez les bornes comme [0, 5, 10, 15, 20]
value_outside_edges:
  text: la valeur {value} n'est dans aucune classe
  hint: élargissez `edges`
other_variable:
  text: la courbe dépend de « {name} »
  hint: écrivez-la en fonction de x, comme dans f({name}=x)
