expected:
  text: il faut ici une matrice de nombres
  hint: écrivez par exemple matrix([[1, 2], [3, 4]])
vector_expected:
  text: il faut ici un vecteur, et non une matrice
  hint: écrivez par exemple [1, 2, 3], ou prenez une ligne avec A[1]
three_components_expected:
  text: « cross » demande des vecteurs à trois coordonnées
  hint: pour deux vecteurs du plan, écrivez det([u, v])
uneven_rows:
  text: les lignes d'une matrice n'ont pas la même longueur
  hint: donnez à chaque ligne le même nombre de coefficients
not_square:
  text: il faut ici une matrice carrée, et celle-ci est de taille {shape}
  hint: vérifiez ses lignes
shape_mismatch:
  text: une matrice {left} ne peut pas être combinée ainsi avec une matrice {right}
  hint: vérifiez leur ordre, ou utilisez transpose(…)
unsupported_operator:
  text: « {operator} » n'a pas de sens entre une matrice et cette valeur
  hint: écrivez A - 2 * identity(3) pour retrancher un nombre, et A * inverse(B) pour diviser
integer_exponent_expected:
  text: l'exposant d'une matrice doit être un entier
  hint: pour une variable n, écrivez P * diagonal([a^n, b^n]) * inverse(P)
too_large:
  text: une matrice a plus de {limit} lignes ou colonnes
  hint: prenez-en une plus petite
