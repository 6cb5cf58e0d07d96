no_match: No exercise matches. Try fewer words, or none to see them all.
