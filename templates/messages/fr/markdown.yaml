lists_too_deep:
  text: les listes ont trop de niveaux d’imbrication
  hint: utilisez moins de niveaux
emphasis_too_deep:
  text: le gras et l’italique ont trop de niveaux d’imbrication
  hint: utilisez moins de signes * et _
extra_table_cells:
  text: la ligne {row_number} d’un tableau a plus de cases que son en-tête
  hint: ajoutez une colonne à l’en-tête, ou écrivez \| pour mettre une barre dans une case
reserved_character:
  text: le caractère {code_point} ne peut pas être imprimé
  hint: supprimez-le
