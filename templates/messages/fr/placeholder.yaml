unreadable:
  text: impossible de lire {tag:.60}
  hint: écrivez << nom >>, << 2 * nom >> ou <% if condition %> … <% endif %> ; pour des guillemets, utilisez « et »
unclosed:
  text: « {tag:.60} » n’est pas refermé
  hint: terminez-le par {delimiter}
single_equals:
  text: impossible de lire {tag:.60}
  hint: écrivez == pour comparer deux valeurs
unclosed_block:
  text: ce bloc <% {keyword} %> n’est jamais terminé
  hint: ajoutez <% end{keyword} %> là où il finit
unmatched_keyword:
  text: <% {keyword} %> ne correspond à aucun bloc ouvert
  hint: vérifiez que chaque <% if … %> a son <% endif %>, et chaque <% for … %> son <% endfor %>
unknown_keyword:
  text: le bloc <% {keyword} %> est inconnu
  hint: utilisez <% if … %>, <% for nom in liste %> ou <% set nom = … %>
unsupported:
  text: cette écriture n’est pas disponible entre << >> ou <% %>
  hint: utilisez << valeur >>, <% if … %>, <% for nom in liste %> ou <% set nom = … %>
comma:
  text: il y a une virgule entre << >> ou <% %>
  hint: écrivez un décimal avec un point, comme 0.5, et une liste comme [1, 2]
function_call:
  text: un texte ne peut appeler aucune fonction, sauf range(début, fin, pas)
  hint: mettez la formule dans `quantities`, et écrivez son nom ici
attribute:
  text: « .{name} » n’est pas permis entre << >> ou <% %>
  hint: écrivez un simple nom ou, dans une boucle, loop.index, loop.first ou loop.last
unknown_filter:
  text: le filtre « {name} » est inconnu
  hint: "choisissez parmi : {filters}"
filter_arguments:
  text: les arguments du filtre « {name} » ne conviennent pas
  hint: round, decimals et percent prennent un nombre de décimales, comme round(2)
ambiguous_filter:
  text: « {name} » ne s’appliquerait qu’au dernier nombre
  hint: mettez le calcul entre parenthèses, comme dans (a / b) | {name}(2)
unknown_test:
  text: le test « is {name} » n’existe pas
  hint: "choisissez parmi : {tests}"

expected_integer:
  text: il faut ici un nombre entier
  hint: arrondissez-le avec | round
expected_word:
  text: il faut ici un mot
  hint: supprimez le filtre
condition_printed:
  text: une condition ne peut pas s’afficher
  hint: écrivez << 'oui' if … else 'non' >>
formatted_operand:
  text: "`percent` et `decimals` donnent du texte, et non un nombre"
  hint: appliquez-les en dernier
figure_operand:
  text: une figure n’est pas une valeur
  hint: écrivez son nom seul, comme << nom >>
zero_step:
  text: le pas de range est nul
  hint: choisissez un autre pas

source_too_long:
  text: un texte dépasse {limit} caractères
  hint: découpez-le
output_too_long:
  text: une fois complété, un texte dépasse {limit} caractères
  hint: raccourcissez ses boucles
too_many_steps:
  text: un texte demande plus de {limit} étapes de calcul
  hint: raccourcissez ses boucles
too_deep:
  text: un calcul entre << >> ou <% %> est trop imbriqué
  hint: déplacez-le dans `quantities`
number_too_long:
  text: un nombre entre << >> ou <% %> est trop long
  hint: utilisez un nombre plus petit
too_many_decimals:
  text: vous demandez trop de décimales
  hint: demandez-en au plus {limit}
range_too_long:
  text: range donne ici plus de {limit} nombres
  hint: choisissez un intervalle plus court
