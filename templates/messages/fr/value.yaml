overflow:
  text: un nombre est trop grand pour être calculé exactement
  hint: utilisez des nombres ou des exposants plus petits
undecidable:
  text: deux nombres sont trop proches pour savoir lequel est le plus grand
  hint: utilisez des nombres plus petits, ou écrivez le résultat vous-même
unexpected_word:
  text: « {word} » est un mot, et non un nombre
  hint: écrivez les nombres comme 12, 0.5 ou 1/3
unexpected_list:
  text: il y a une liste là où il faut un seul nombre
  hint: utilisez l'un de ses éléments
undefined:
  text: une valeur n'est pas définie
  hint: ajoutez une condition `require` qui écarte ce cas
unexpected_variable:
  text: une expression contient une variable là où il faut un nombre
  hint: 'donnez une valeur à la variable, comme dans f(x=2), ou demandez l''expression avec `kind: expression`'
list_as_condition:
  text: il y a une liste là où il faut une seule condition
  hint: écrivez count(…) > 0
condition_expected:
  text: il faut ici une condition
  hint: écrivez une comparaison comme `a > b`, ou bien true ou false
length_mismatch:
  text: des listes de longueurs différentes sont combinées
  hint: donnez-leur la même longueur
integer_expected:
  text: un effectif, un rang dans une liste ou un nombre de décimales n'est pas entier
  hint: arrondissez-le d'abord
list_expected:
  text: il faut ici une liste
  hint: écrivez-en une comme [1, 2, 3], ou tirez-en une avec `length`
index_out_of_range:
  text: une liste de longueur {length} n'a pas d'élément de rang {index}
  hint: comptez les éléments à partir de 1
long_list:
  text: une liste a plus de {limit} éléments
  hint: utilisez une liste plus courte
large_expression:
  text: une expression a plus de {max_size} éléments, ou plus de {max_depth} niveaux d'imbrication
  hint: utilisez une expression plus courte
variable_expected:
  text: il faut une variable comme deuxième argument
  hint: déclarez-la sous `variables`
one_integral_bound:
  text: « integral » ne reçoit qu'une borne
  hint: écrivez integral(f, x) ou integral(f, x, a, b)
condition_in_solve:
  text: « solve » reçoit une condition
  hint: 'écrivez l''équation dans l''appel : solve(a == b, x)'
unexpected_infinity:
  text: une valeur est infinie là où il faut un nombre réel
  hint: ajoutez une condition `require` qui écarte ce cas, ou utilisez `limit`
unexpected_complex:
  text: il y a un nombre complexe là où il faut un nombre réel
  hint: utilisez re(…), im(…) ou abs(…) ; si `i` est l'un de vos noms, définissez-le
complex_expression:
  text: une expression contient des nombres complexes, et ne peut donc être ni comparée ni corrigée
  hint: demandez expand(re(…)) ou expand(im(…)), ou donnez une valeur à sa variable
polynomial_expected:
  text: « complex_roots » demande un polynôme non nul
  hint: écrivez par exemple complex_roots(z^2 + z + 1, z)
limit_side:
  text: le côté d'une limite n'est ni '+' ni '-'
  hint: écrivez par exemple limit(f, x, 0, '+')
