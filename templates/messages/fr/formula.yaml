missing_value:
  text: la formule « {formula} » est incomplète
  hint: ajoutez un nombre ou un nom
missing_symbol:
  text: la formule « {formula} » est incomplète
  hint: ajoutez « {expected} »
expected_value:
  text: &unexpected « {token} » est inattendu dans la formule « {formula} »
  hint: mettez un nombre ou un nom à cet endroit
expected_operator:
  text: *unexpected
  hint: mettez un signe d'opération à cet endroit
expected_symbol:
  text: *unexpected
  hint: mettez « {expected} » à cet endroit
decimal_comma:
  text: *unexpected
  hint: écrivez les nombres décimaux avec un point, comme 0.5
single_equals:
  text: *unexpected
  hint: écrivez == pour tester une égalité
percent_sign:
  text: *unexpected
  hint: écrivez un pourcentage sous forme décimale, comme 0.05
semicolon:
  text: *unexpected
  hint: séparez les arguments d'une fonction par des virgules
latex:
  text: *unexpected
  hint: "une formule ne s'écrit pas en LaTeX : écrivez a / b, sqrt(x), a * b"
implicit_product:
  text: *unexpected
  hint: écrivez chaque multiplication avec *, comme dans 2 * x
adjacent_number:
  text: *unexpected
  hint: écrivez chaque multiplication avec *, et les nombres sans espace
adjacent_bracket:
  text: *unexpected
  hint: écrivez chaque multiplication avec *, comme dans 2 * (x + 1)
nested_comparisons:
  text: une suite de comparaisons en contient d'autres
  hint: reliez-les par `and`
argument_names:
  text: l'appel de « {function} » répète un nom ou en oublie un
  hint: nommez chaque argument une seule fois, comme dans {function}({keyword}=1)
too_long:
  text: une formule compte plus de {maximum} éléments
  hint: découpez-la en plusieurs grandeurs dans `quantities`
too_deep:
  text: une formule a plus de {maximum} niveaux d'imbrication
  hint: découpez-la en plusieurs grandeurs dans `quantities`
too_many_terms:
  text: le développement d'une puissance compte plus de {maximum} termes
  hint: &smaller réduisez les exposants ou le nombre de variables, ou écrivez le résultat vous-même
hidden_degree:
  text: cette formule revient à un polynôme de degré supérieur à {maximum}
  hint: *smaller
no_antiderivative:
  text: aucune formule n'a été trouvée pour cette intégrale
  hint: écrivez le résultat vous-même
unsolvable:
  text: cette équation a une infinité de solutions, ou des solutions qu'aucune formule ne donne
  hint: écartez ce cas par une condition dans `require`, ou écrivez les solutions vous-même
