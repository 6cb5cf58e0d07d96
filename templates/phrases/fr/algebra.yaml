hint_equation: Une équation.
hint_solved: Sous la forme {name} = …
hint_vector: Séparer les composantes par « ; ».
hint_exact: Donner les valeurs exactes.
hint_names: Séparer les noms par « ; ». S'il n'y en a pas, écrire « aucun ».
any_equation: "Accepté : cette équation multipliée par tout nombre non nul, avec ses termes dans l'un ou l'autre membre."
any_multiple: "Accepté : tout multiple non nul."
example: Ce n'est qu'un exemple. Toute réponse qui a la propriété est juste.

not_equation: L'expression est juste, mais une équation était demandée.
not_solved: L'équation est juste, mais pas sous la forme demandée.
not_exact: C'est une valeur approchée, alors que les valeurs exactes étaient demandées.
some_components: Chaque composante compte pour une part égale, et certaines ne sont pas justes.
length: Cette réponse devrait avoir {detail} composantes.
lacks_property: Cette réponse n'a pas la propriété demandée.
review_property: Il n'a pas été possible de décider avec certitude si cette réponse a la propriété.
