hint_set: Sous forme d'intervalle ou de réunion d'intervalles.
hint_signs: Compléter le tableau de signes.
hint_variations: Compléter le tableau de variations, avec les extremums.
hint_limits: Compléter le tableau de variations, avec les extremums et les limites.
usage: Commencer par la première ligne, bornes comprises (inf pour ∞). Les colonnes s'ajoutent au fur et à mesure.
below: du tableau ci-dessous
sign: signe
or: ou
no_root: Le discriminant est négatif, donc le trinôme n'a pas de racine réelle.
reversed: Diviser par un nombre négatif change le sens de l'inégalité.

wrong_brackets: Les bornes sont justes, mais l'une d'elles est incluse ou exclue à tort.
closed_infinity: Un intervalle est toujours ouvert du côté de l'infini.
not_exact: Les bornes sont approchées, alors que leurs valeurs exactes étaient demandées.
wrong_points: La première ligne du tableau n'est pas entièrement juste.
wrong_signs: La ligne des signes n'est pas entièrement juste.
wrong_arrows: Les flèches ne sont pas toutes justes.
wrong_values: Les valeurs au bout des flèches sont incomplètes ou ne sont pas toutes justes.

cell_point: Valeur {number} de la première ligne
cell_mark: Zéro ou double barre sous la valeur {number}
cell_sign: Signe après la valeur {number}
cell_arrow: Flèche après la valeur {number}
cell_value: Image ou limite sous la valeur {number}
cell_right_limit: Limite à droite sous la valeur {number}

alt_sign_table: Tableau de signes.
alt_variation_table: Tableau de variations.
alt_row: "{heading} : {clauses}."
alt_point: "{state} en {point}"
alt_gap: "{state} de {start} à {end}"
alt_limits: limite {limits}
alt_positive: positif
alt_negative: négatif
alt_zero: nul
alt_undefined: non défini
alt_increasing: croissante
alt_decreasing: décroissante
