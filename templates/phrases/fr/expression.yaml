hint_any: Une expression exacte.
hint_expanded: Forme développée et réduite.
hint_factored: Forme entièrement factorisée.
hint_fraction: Une seule fraction, simplifiée.
hint_canonical: Forme canonique.
any_constant: "Accepté : à une constante près."

not_expanded: Expression juste, mais elle n'est pas développée et réduite.
not_factored: Expression juste, mais elle n'est pas entièrement factorisée.
not_fraction: Expression juste, mais ce n'est pas une seule fraction simplifiée.
not_canonical: Expression juste, mais elle n'est pas sous forme canonique.
copied: C'est l'expression de l'énoncé, recopiée sans être transformée.
review_narrower: Cette expression n'est pas définie partout où la réponse attendue l'est.
review_undecided: Cette expression n'a pas pu être comparée avec certitude à la réponse attendue.
hint_simplified: Sous forme simplifiée.
not_simplified: Expression juste, mais elle peut encore être simplifiée.
