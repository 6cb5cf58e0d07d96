no_content:
  text: cette figure est vide
  hint: donnez-lui une clé parmi {types}
name_conflict:
  text: « {name} » est à la fois une figure et une valeur
  hint: renommez l’une des deux
not_shown:
  text: la figure « {name} » n’est affichée nulle part
  hint: écrivez << {name} >> dans un texte
in_title:
  text: un titre ne peut pas contenir de figure
  hint: déplacez-la
not_a_block:
  text: une figure se trouve dans une formule, un passage en gras ou en italique, du code ou un tableau
  hint: mettez-la seule sur sa ligne, après une ligne vide
empty_alt:
  text: "`alt` est vide"
  hint: décrivez la figure, pour ceux qui ne peuvent pas la voir
text_too_long:
  text: le texte d’une figure doit tenir en un paragraphe de {limit} caractères au plus
  hint: raccourcissez-le
not_values:
  text: ce ne sont pas des valeurs
  hint: écrivez une formule, ou une liste comme [1, 2, 3]
value_count:
  text: le nombre d’éléments de cette liste est {count}
  hint: il en faut de 1 à {limit}

layer_kind_count:
  text: chaque tracé du graphique doit dessiner une chose et une seule
  hint: donnez-lui une clé parmi {kinds}, et commencez chaque tracé par un tiret
incompatible_key:
  text: "`{key}` ne va pas avec `{kind}`"
  hint: supprimez cette clé
histogram_without_edges:
  text: l’histogramme n’a pas de classes
  hint: "ajoutez `edges: [0, 5, 10, 15, 20]`"
box_with_other_layers:
  text: un diagramme en boîte ne partage ses axes qu’avec d’autres boîtes
  hint: faites deux figures
curve_without_range:
  text: la courbe n’a pas d’intervalle
  hint: "ajoutez `x_range: [-5, 5]`"
words_on_numeric_axis:
  text: une courbe ou un histogramme demande des nombres en abscisse
  hint: faites deux figures
too_many_markers:
  text: le graphique demande plus de {limit} symboles différents
  hint: regroupez des classes
too_many_categories:
  text: le graphique n’a de place que pour {limit} catégories
  hint: mettez-en moins, augmentez `width` pour des mots, ou utilisez `histogram` pour des nombres

markdown_image:
  text: une image ne peut pas s’écrire en Markdown
  hint: "écrivez << photo >> ici, et ajoutez cette ligne à l’exercice : figures: {{photo: {{image: '{path}', alt: '{alt}'}}}}"
default_alt: Ce qu’elle montre
image_not_found:
  text: l’image « {path} » est introuvable
  hint: écrivez son chemin à partir du dossier de l’exercice
image_outside_directory:
  text: « {path} » est hors du dossier de l’exercice
  hint: copiez cette image à côté de l’exercice
image_suffix:
  text: le nom « {path} » ne finit ni par .png ni par .jpg
  hint: enregistrez l’image en PNG ou en JPEG
image_corrupt:
  text: « {path} » n’est pas une image PNG ou JPEG lisible
  hint: enregistrez-la de nouveau
image_too_large:
  text: « {path} » dépasse {megabytes} Mo ou {megapixels} mégapixels
  hint: enregistrez-en une copie plus petite
image_placeholder_count:
  text: le nom d’une image ne peut contenir qu’un seul << mot >>
  hint: n’y mettez qu’un paramètre, comme dans images/<< animal >>.png
invalid_image_parameter:
  text: « {name} » ne peut pas servir à choisir une image
  hint: faites-en un paramètre dont le `one_of` compte au plus {limit} mots
no_image_for_value:
  text: il n’y a pas d’image pour « {value} »
  hint: ajoutez ce mot au `one_of` de « {name} »

too_many_series:
  text: "le graphique a plus de {limit} séries"
  hint: "faites deux figures"
series_in_geometry:
  text: "une figure géométrique ne peut pas tracer `{kind}`"
  hint: "utilisez `line_through` pour une droite et `segment` pour une ligne brisée, ou faites un `plot`"
not_points:
  text: "ce ne sont pas des points"
  hint: "écrivez des noms ou des coordonnées, comme [A, B] ou [A, [1, 2]]"
point_count:
  text: "`{kind}` demande {count} point(s) à deux coordonnées, et a reçu {number_count} nombre(s)"
  hint: "écrivez chaque point sous la forme [x, y], ou par un nom de `points`"
undefined_position:
  text: "une position de la figure n’est pas définie"
  hint: "ajoutez un `require` qui écarte ce cas"
coincident_points:
  text: "deux points de `{kind}` sont confondus"
  hint: "ajoutez un `require` qui les sépare"
not_right_angle:
  text: "cet angle n’est pas droit"
  hint: "mettez son sommet au milieu, comme B dans [A, B, C], ou utilisez `angle`"
invalid_radius:
  text: "le rayon n’est pas strictement positif"
  hint: "changez-le, ou ajoutez un `require` qui écarte ce cas"
invalid_blank:
  text: "« {text} » ne peut pas remplacer une probabilité"
  hint: "écrivez `blank: true`, ou une lettre comme `blank: a` ou `blank: p_1`"
blank_without_probability:
  text: "cette branche à compléter n’a pas de valeur pour le corrigé"
  hint: "ajoutez sa `probability`"
too_many_leaves:
  text: "l’arbre a plus de {limit} issues"
  hint: "n’en dessinez qu’une partie"
invalid_probabilities:
  text: "les probabilités issues d’un nœud doivent être entre 0 et 1, et leur somme ne peut pas dépasser 1"
  hint: "vérifiez leurs formules, et écrivez 0.3 pour 30 %"
reversed_bounds:
  text: "`from` est plus grand que `to`"
  hint: "échangez-les, ou ajoutez un `require` qui les ordonne"
invalid_graduations:
  text: "`step` doit être strictement positif, et `subdivisions` un entier strictement positif"
  hint: "écrivez par exemple `step: 1` et `subdivisions: 4`"
too_many_graduations:
  text: "la droite a plus de {limit} graduations"
  hint: "augmentez `step`, ou diminuez `subdivisions`"
