incompatible:
  text: "cette modification ne peut pas s’appliquer aux sujets déjà créés : {reason}"
  hint: annulez-la, ou créez de nouveaux sujets dans un autre dossier
  cli_hint: annulez-la, ou créez de nouveaux sujets dans un autre dossier avec --out
in_part: dans la question « {part} », {cause}

# What changed
items_changed: ils contiennent {items}, dans cet ordre
parameter_changed: le paramètre « {name} » a été ajouté ou supprimé
parts_changed: leurs questions sont {parts}, dans cet ordre
language_changed: la langue a changé, et avec elle la lecture des nombres
value_changed: ils affichent une autre valeur de « {name} »
figure_changed: ils affichent d’autres valeurs dans « {name} »
kind_changed: la question « {part} » a changé de type
percent_changed: "`percent` a changé, et donc la case de réponse aussi"
unit_changed: "`unit` a changé, et donc la case de réponse aussi"
form_changed: ils ne demandent pas la forme indiquée par `form`
choice_count_changed: le nombre de choix, `pick` ou `show` a changé
choices_reordered: les choix ont changé de place
choice_labels_changed: les choix seraient numérotés autrement
cells_changed: les cases à remplir, ou `percent`, ont changé
headings_reordered: les en-têtes ont changé de place
given_cells_changed: ils affichent d’autres valeurs dans les cases données
