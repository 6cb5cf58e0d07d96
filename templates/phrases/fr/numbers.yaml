hint_exact: Donner la valeur exacte.
hint_exponential: Sous forme exponentielle.
hint_trigonometric: Sous forme trigonométrique.
hint_base: En base {base}.
hint_seconds: En heures, minutes et secondes, à la seconde près.
hint_minutes: En heures et minutes, à la minute près.
hint_signs: Écrire +, − ou 0 pour chaque signe.
not_exact: C'est une valeur approchée, alors que la valeur exacte était demandée.
not_duration: Bonne durée, mais il fallait l'écrire en heures, minutes et secondes.
not_algebraic: Bonne valeur, mais la forme algébrique était demandée.
not_exponential: Bonne valeur, mais la forme exponentielle était demandée.
not_trigonometric: Bonne valeur, mais la forme trigonométrique était demandée.
invalid_digit: Un de ces chiffres n'existe pas en base {detail}.
hint_simplified: Donner la valeur exacte, simplifiée.
hint_factored: En produit de facteurs premiers.
not_simplified: Bonne valeur, mais elle peut encore être simplifiée.
not_factored: Bonne valeur, mais tous les facteurs ne sont pas premiers.
