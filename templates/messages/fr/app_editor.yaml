# The page
new_exercise: Nouvel exercice
default_file_name: exercice
editor: Éditeur
form_tab: Formulaire
source_tab: Texte source (YAML)
saved: Enregistré
unsaved: Non enregistré
redo: Rétablir
add_to_sheet: Ajouter à une feuille
save_copy: Enregistrer dans mes exercices
saved_as_own: l’exercice est enregistré dans vos exercices
exercise_deleted: l’exercice « {name} » a été supprimé
conflict: Ce fichier a été modifié ou supprimé ailleurs. Rien n’a été écrasé.
keep_mine: Garder ma version comme copie
load_theirs: Charger l’autre version

# The form
name: Nom
type: Type
add: Ajouter
up: "Monter : {name}"
down: "Descendre : {name}"
remove: "Supprimer : {name}"
removed: L’élément a été supprimé.
more_options: Plus d’options
default_option: "{option} (par défaut)"
choose_image: Choisir une image
no_form: Le formulaire ne peut pas s’afficher tant que le texte source contient une erreur. Cliquez sur l’erreur pour aller à sa ligne, ou annulez la dernière modification.
required:
  text: il manque encore cette information (« {key} »)
  hint: complétez-la
empty_field:
  text: ce champ est vide
  hint: complétez-le
unused_key:
  text: le réglage « {key} » ne s’applique pas ici
  hint: videz-le ou supprimez-le
quoted_label: "« {label} »"
quoted_setting: "« {label} : {value} »"
joined_names:
  text: "« {name} » est lu comme un seul nom, qui est inconnu"
  hint: pour un produit, écrivez {product}
invalid_name:
  text: "« {name} » ne peut pas servir de nom"
  hint: commencez par une lettre, sans espace ni ponctuation, comme dans prix_unitaire
name_in_use:
  text: le nom « {name} » est déjà pris
  hint: choisissez-en un autre
cannot_patch:
  text: le formulaire ne peut pas faire cette modification sans toucher à autre chose
  hint: faites-la dans le texte source
copy_first:
  text: cet exercice appartient à la banque
  hint: enregistrez-le dans vos exercices avant d’ajouter une image

# The toolbar
toolbar: Insérer à la position du curseur
insert_value: "Insérer une valeur :"
symbol_math: Écriture mathématique
symbol_fraction: Fraction
symbol_power: Puissance
symbol_index: Indice
symbol_root: Racine carrée
symbol_times: Multiplié par
symbol_at_most: Inférieur ou égal
symbol_at_least: Supérieur ou égal
symbol_different: Différent de
symbol_pi: Pi
symbol_infinity: Infini
symbol_reals: Ensemble des réels
symbol_vector: Flèche de vecteur

# The preview and the checker
preview: Aperçu
show_key: Corrigé
other_numbers: Autres nombres
line: Ligne
stale_preview: Voici le dernier aperçu sans erreur.
try_answers: Tapez une réponse dans une case, comme un élève, pour voir comment elle est notée.
check: Vérification des tirages
run_check: Vérifier
checking: Vérification en cours…
check_failed: Certains tirages contiennent des erreurs, listées au-dessus de l’aperçu.
check_passed:
  one: Aucune erreur sur {count} version.
  other: Aucune erreur sur {count} versions différentes.
check_exhausted:
  one: Aucune erreur. Tous les élèves reçoivent la même version.
  other: Aucune erreur. Cet exercice a {count} versions différentes en tout.
answer_count:
  one: toujours la même réponse
  other: "{count} réponses différentes"
answer_range: "{count} réponses différentes, de {lowest} à {highest}"
rejected_draws: "{percent} % des tirages sont refaits : {reason}"
