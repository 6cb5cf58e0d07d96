not_scalar:
  text: il faut ici un seul texte ou un seul nombre, et non une liste ou des clés
  hint: si le texte contient un deux-points, ou commence par un crochet ou une accolade, mettez-le entre guillemets droits
not_number:
  text: « {text} » n’est pas un nombre
  hint: écrivez par exemple 12, 0.5 (avec un point) ou 1/3
decimal_comma:
  text: « {text} » n’est pas un nombre
  hint: "écrivez-le avec un point décimal : {corrected}"
not_boolean:
  text: « {text} » n’est ni vrai ni faux
  hint: écrivez vrai ou faux
invalid_name:
  text: « {text} » ne peut pas servir de nom dans les formules
  hint: utilisez des lettres, des chiffres et _, en commençant par une lettre
out_of_range:
  text: "{value} est hors limites"
  hint: choisissez un nombre entre {minimum} et {maximum}
