text_and_hint: "{text}; {hint}"
suggestion: did you mean '{suggestion}'?
in_file: "{file}: {text}"
at_line: "{file}, line {line}: {text}"
