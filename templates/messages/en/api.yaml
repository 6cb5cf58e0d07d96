missing_values:
  text: no value for {names}
  hint: give every parameter
unknown_part:
  text: there is no part '{name}'
  hint: "use one of: {parts}"
