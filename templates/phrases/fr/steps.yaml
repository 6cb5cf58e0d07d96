or: ou
and: et
always_true: Cette égalité est toujours vraie.
never_true: Cette égalité est impossible.
negative_square: Un carré n'est jamais négatif.
two_roots: "Δ > 0 : il y a deux racines."
one_root: "Δ = 0 : il y a une racine double."
no_root: "Δ < 0 : il n'y a pas de racine réelle."
zero_product: Un produit est nul si l'un de ses facteurs est nul.
zero_quotient: Un quotient est nul si son numérateur est nul, et non son dénominateur.
positive_exponential: Une exponentielle ne s'annule jamais.
within_domain: On ne garde que les valeurs permises qui vérifient l'équation de départ.
derivative_constant: La dérivée d'une constante est nulle.
derivative_sum: On dérive la somme terme à terme.
derivative_product: "Dérivée d'un produit : ({u}{v})′ = {u}′{v} + {u}{v}′."
derivative_quotient: "Dérivée d'un quotient : ({u}/{v})′ = ({u}′{v} − {u}{v}′)/{v}²."
derivative_inverse: "Dérivée d'un inverse : (1/{u})′ = −{u}′/{u}²."
derivative_power: "Dérivée d'une composée : ({u}ⁿ)′ = {u}′ × n{u}ⁿ⁻¹."
derivative_exp: "Dérivée d'une composée : (exp {u})′ = {u}′ × exp {u}."
derivative_ln: "Dérivée d'une composée : (ln {u})′ = {u}′/{u}."
derivative_sqrt: "Dérivée d'une composée : (√{u})′ = {u}′/(2√{u})."
derivative_sin: "Dérivée d'une composée : (sin {u})′ = {u}′ × cos {u}."
derivative_cos: "Dérivée d'une composée : (cos {u})′ = −{u}′ × sin {u}."
derivative_chain: "Dérivée d'une composée : ({v}({u}))′ = {u}′ × {v}′({u})."
integration_by_parts: On intègre par parties.
partial_fractions: On décompose en éléments simples.
sorted_values: On range les valeurs dans l'ordre croissant.
rank: "{share} × {size} = {position} : on prend la valeur de rang {rank}."
count: On compte les cas où {condition}.
selection: On ne garde que les cas où {condition}.
conjugate: On multiplie par le conjugué du dénominateur.
leading_terms: À l'infini, seuls comptent les termes de plus haut degré.
cluster: Ce point va dans le groupe {index}.
growth_rates: Forme indéterminée, que l'on lève par croissances comparées.
indeterminate: Forme indéterminée, que l'on lève en transformant l'écriture.
reduce_rows: On réduit la matrice par des opérations sur les lignes.
reduce_with_identity: On réduit la matrice bordée de l'identité, par des opérations sur les lignes.
reduce_system: On réduit la matrice augmentée du système par des opérations sur les lignes.
reduce_eigenspace: On retranche la valeur propre de la diagonale, puis on réduit la matrice.
triangular_system: Le système est triangulaire, donc on trouve les inconnues une à une.
span: Vect
characteristic_polynomial: Les valeurs propres sont les racines de ce polynôme.
conjugate_roots: "Δ < 0 : il y a deux racines complexes conjuguées."
geometric_sum: C'est une somme de termes consécutifs d'une suite géométrique.
geometric_series: C'est une série géométrique, dont la raison est strictement comprise entre −1 et 1.
arithmetic_sum: C'est une somme de termes consécutifs d'une suite arithmétique.
partial_sums: La somme de la série est la limite des sommes partielles.
telescoping_sum: Les termes se simplifient deux à deux.
periodic_solutions: k est un entier relatif.
within_interval: On ne garde que les valeurs de l'intervalle.
combine_logarithms: On regroupe les logarithmes.
no_exact_root: On cherche des valeurs approchées à la calculatrice.
common_factor: Forme indéterminée, que l'on lève en simplifiant par le facteur commun.
dominant_term: Forme indéterminée, que l'on lève en factorisant par le terme dominant.
conjugate_limit: Forme indéterminée, que l'on lève avec la quantité conjuguée.
difference_quotient: Forme indéterminée, que l'on lève avec les nombres dérivés du numérateur et du dénominateur.
arithmetic_sequence: La suite est arithmétique de raison {difference}.
geometric_sequence: La suite est géométrique de raison {ratio}.
shifted_sequence: La suite ({sequence}ₙ − c) est géométrique de raison {ratio}.
