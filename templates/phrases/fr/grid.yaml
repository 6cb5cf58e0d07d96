sheet: Réponses
copy: Copie
student: Élève
version: Version
points: "{label} (points)"
points_out_of: "{label} (points /{points})"
"true": vrai
"false": faux
table_notation: "Tapez les cases à remplir, avec ; entre les cases et | entre les lignes.\nExemple : 1; 2 | 3; 4"
sign_table_notation: "Tapez les valeurs de x, puis |, puis les signes, avec ; entre les cases. || est une double barre.\nExemple : -inf; -2; 1; +inf | +; 0; -; ||; +"
variation_table_notation: "Tapez les lignes séparées par |, avec ; entre les cases. / est une flèche qui monte, \\ une flèche qui descend et || une double barre.\nExemple : -inf; 0; +inf | -; 0; + | +inf; \\; -4; /; +inf"
