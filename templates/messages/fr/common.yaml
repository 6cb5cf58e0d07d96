text_and_hint: "{text} ; {hint}"
suggestion: vouliez-vous écrire « {suggestion} » ?
in_file: "{file} : {text}"
at_line: "{file}, ligne {line} : {text}"
