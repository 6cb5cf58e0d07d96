missing_values:
  text: il manque la valeur de {names}
  hint: donnez tous les paramètres
unknown_part:
  text: la question « {name} » n’existe pas
  hint: "choisissez parmi : {parts}"
