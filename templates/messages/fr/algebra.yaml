not_an_equation:
  text: "« {formula} » n'est pas une équation"
  hint: "écrivez ses deux membres séparés par ==, comme dans `y == a*x + b`"
rounded_curve:
  text: "`decimals` n'arrondit que les coefficients d'une droite ou d'un plan"
  hint: retirez `decimals`, ou demandez chaque coefficient comme un nombre
not_a_vector:
  text: la réponse ou l'une de ses erreurs n'est pas une liste de 2 à {maximum} nombres
  hint: "écrivez ses composantes entre crochets, comme dans `[a, b]`"
unreal_direction:
  text: "`up_to_scale` demande des composantes réelles"
  hint: "énoncez la propriété avec `accept_if`"
mixed_members:
  text: l'ensemble mêle des noms et d'autres valeurs
  hint: n'y mettez que des noms, ou que des nombres
rounded_exact:
  text: "`{key}` est incompatible avec `form: exact`"
  hint: retirez l'un des deux
no_response:
  text: la condition n'utilise pas `response`
  hint: "`response` désigne la réponse de l'élève, comme dans `response > 5`"
not_a_condition:
  text: "`accept_if` n'est ni vraie ni fausse pour la réponse"
  hint: "comparez des nombres, comme dans `response(x=0) > 1`, ou des expressions avec == ou !="

# Pourquoi un tirage est rejeté
example_fails: sa réponse ne vérifie pas `accept_if` (« {condition} »)
zero_direction: sa réponse est le vecteur nul, qui n'a pas de direction
no_variable: son équation n'a pas de variable
infinite_set:
  text: cet ensemble contient tout un intervalle, donc on ne peut pas lister ses éléments
  hint: "demandez-le avec `kind: interval`"
