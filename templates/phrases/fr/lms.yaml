how_to_type: Saisir un nombre décimal avec un point, comme 12.5, sans virgule, sans fraction, sans signe % et sans unité.
no_value: Si une valeur n’existe pas, saisir {number}.
earlier: Questions précédentes de l’exercice, pour mémoire
one_cell: Donner seulement la valeur de la case marquée d’un point d’interrogation.
unit: "Réponse en {unit}."
