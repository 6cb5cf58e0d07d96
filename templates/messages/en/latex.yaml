too_long:
  text: a formula is longer than {max_length} characters
  hint: split it
too_deep:
  text: a formula is nested more than {max_depth} deep
  hint: simplify it
unknown_command:
  text: cannot read the math ${excerpt}$ ({command} is not a known command)
  hint: &hint correct the LaTeX, or write \$ for a dollar sign
forbidden:
  text: cannot read the math ${excerpt}$ ({command} is not allowed in math)
  hint: *hint
unescaped_character:
  text: cannot read the math ${excerpt}$ (write \{command} for {command})
  hint: *hint
invalid:
  text: cannot read the math ${excerpt}$ ({reason})
  hint: *hint
reason_missing_argument: a command, ^ or _ has nothing to apply to
reason_unclosed: a closing {token} is missing
reason_unopened: "{token} closes something that was never opened"
reason_unexpected: "{token} is not expected here"
reason_unknown_environment: "{token} is not a known environment"
reason_double_script: two ^ or two _ follow each other, so one of them needs braces
reason_other: "{description}"
unsupported_in_pdf:
  text: the formula ${latex}$ uses {feature}, which cannot be set in a PDF
  hint: write it another way
