sure: Cette lecture de l’écriture est à confirmer.
unsure: La lecture de cette écriture est incertaine.
faint: Cette écriture est très pâle.
crossed: Cette réponse semble raturée.
outside: Il y a de l’écriture hors du cadre.
unread: Cette réponse manuscrite est lue par l’enseignant.
conflict: Cette page a été scannée en deux versions différentes.
missing: Cette réponse n’est sur aucune page scannée.
unverified: Ce cadre semble vide, mais la réponse est peut-être écrite ailleurs sur la page.
