set_expected:
  text: cette formule devrait donner une condition sur une variable, ou un ensemble de nombres
  hint: écrivez une inégalité comme x^2 < 4, ou solutions(x != 3) pour une condition qui n'a que == ou !=
unexpected_set:
  text: il faut ici un nombre, mais ceci est une condition sur une variable ou un ensemble de nombres
  hint: lower_bound(…) et upper_bound(…) donnent ses bornes
several_variables:
  text: "cette formule devrait avoir une seule variable, mais elle en a plusieurs : {names}"
  hint: faites des autres des paramètres
integer_variable:
  text: les intervalles et les tableaux de signes demandent une variable réelle, mais celle-ci est déclarée entière
  hint: utilisez une variable réelle, ou demandez un nombre, comme le premier entier qui vérifie la condition
unsupported_function:
  text: le signe d'une expression où {name} s'applique à une variable ne peut pas être étudié
periodic:
  text: cette expression trigonométrique s'annule une infinité de fois
  hint: "restreignez-la à un intervalle, avec « and 0 <= x <= 2*pi » dans une condition ou « domain: 0 <= x <= 2*pi » dans un tableau"
many_absolute_values:
  text: cette somme a plus de {limit} valeurs absolues
no_table:
  text: la fonction n'est définie sur aucun intervalle, ou son tableau serait nul ou constant sur tout un intervalle
many_points:
  text: la première ligne du tableau aurait plus de {limit} valeurs
table_values:
  text: un tableau de variations demande de 2 à {limit} valeurs croissantes dans « x », et autant de valeurs de la fonction, chacune différente de la précédente
