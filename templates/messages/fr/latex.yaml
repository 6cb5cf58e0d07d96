too_long:
  text: une formule dépasse {max_length} caractères
  hint: découpez-la
too_deep:
  text: une formule a plus de {max_depth} niveaux d’imbrication
  hint: simplifiez-la
unknown_command:
  text: la formule ${excerpt}$ est illisible (la commande {command} est inconnue)
  hint: &hint corrigez le LaTeX, ou écrivez \$ pour obtenir le signe dollar
forbidden:
  text: la formule ${excerpt}$ est illisible ({command} est interdit dans une formule)
  hint: *hint
unescaped_character:
  text: la formule ${excerpt}$ est illisible (écrivez \{command} pour obtenir {command})
  hint: *hint
invalid:
  text: la formule ${excerpt}$ est illisible ({reason})
  hint: *hint
reason_missing_argument: il manque un argument à une commande, à un ^ ou à un _
reason_unclosed: il manque un {token} fermant
reason_unopened: "{token} ferme quelque chose qui n’a pas été ouvert"
reason_unexpected: "{token} est inattendu à cet endroit"
reason_unknown_environment: l’environnement {token} est inconnu
reason_double_script: deux ^ ou deux _ se suivent, donc l’un d’eux doit être mis entre accolades
reason_other: "{description}"
unsupported_in_pdf:
  text: la formule ${latex}$ utilise {feature}, qui ne peut pas être composé dans un PDF
  hint: écrivez-la autrement
