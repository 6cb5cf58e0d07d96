not_scalar:
  text: a list or a mapping stands where one text or number is needed
  hint: if it is a text with a colon, or that starts with a bracket, put it in quotes
not_number:
  text: "'{text}' is not a number"
  hint: write it like 12, 0.5 (with a point) or 1/3
decimal_comma:
  text: "'{text}' is not a number"
  hint: "write it with a decimal point: {corrected}"
not_boolean:
  text: "'{text}' is neither true nor false"
  hint: write true or false
invalid_name:
  text: "'{text}' cannot be used as a name in formulas"
  hint: use letters, digits and _, starting with a letter
out_of_range:
  text: "{value} is out of range"
  hint: use a number from {minimum} to {maximum}
