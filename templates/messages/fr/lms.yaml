unknown_target:
  text: impossible d’exporter vers « {target} »
  hint: "choisissez parmi : {targets}"
protected_output:
  text: l’export ne peut pas remplacer ce fichier ou ce dossier
  hint: indiquez un nouveau fichier {suffix}
unusable_pinned_values:
  text: "{reason}"
  hint: fixez d’autres valeurs
too_few_variants:
  text:
    one: "{exercise} ne donne que {count} variante"
    other: "{exercise} ne donne que {count} variantes"
moodle_review_options:
  text: un nouveau test Moodle montre le corrigé à chaque élève qui a terminé
  hint: dans ses « Options de relecture », décochez « Réponse correcte » et « Feedback général » partout sauf sous « Après la fermeture du test »

# Limitations of a whole exercise.
no_follow_through: "pas d’erreur reportée : une erreur à {parts} fait aussi perdre les questions suivantes"
scaled_weights:
  text: ses coefficients sont ses points multipliés par {scale}
  hint: réglez sa note maximale dans le test
separate_parts: chaque question devient une question indépendante, avec ses propres nombres
pick_ignored: la feuille tire ici {pick_count} exercice(s) sur {exercise_count}, mais tous sont exportés

# Limitations of some parts, which `in_parts` names.
in_parts: "{parts} : {limitation}"
exported_as_essay: la plateforme ne corrige pas ce type de réponse (par exemple une expression, une équation, un vecteur, un ensemble, une durée, un nombre irrationnel ou complexe, ou une réponse avec `accept_if`), donc vous la corrigez comme une composition
separate_essay: une composition dans une catégorie à part, avec ses propres nombres
essay_not_scored:
  text: ses points ne comptent pas dans le score automatique
  hint: ajoutez-les à la main
decimals_only: "seul un nombre décimal est lu : ni fraction, ni signe %, ni calcul"
decimal_comma: "la virgule décimale exige Moodle en français : en anglais, 0,75 est lu comme 75"
no_unit_conversion: aucune autre unité n’est convertie
no_partial_credit: ni points partiels, ni commentaire sur les erreurs prévues
exact_spelling: seules les orthographes indiquées sont acceptées ; toute autre forme, même proche, est fausse
tilde_is_wildcard: n’importe quel texte est accepté à la place d’un ~
case_ignored: majuscules et minuscules ne sont pas distinguées
canvas_partial_credit: les points partiels suivent la règle de Canvas
