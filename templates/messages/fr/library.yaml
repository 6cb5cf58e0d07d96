no_match: Aucun exercice ne correspond. Essayez avec moins de mots, ou sans aucun pour tout voir.
