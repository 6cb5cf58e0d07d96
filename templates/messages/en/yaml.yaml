# Spaces and indentation
tab_indent:
  text: this line is indented with a tab
  hint: indent with ordinary spaces
non_breaking_indent:
  text: this line is indented with a non-breaking space
  hint: indent with ordinary spaces
bad_indent:
  text: this line's indentation fits nothing above it
  hint: "line up the keys of one level, and indent a text's lines under its `key: |`"
colon_in_continuation:
  text: this line has a colon but continues the text above
  hint: "line it up with the other keys, or start a text of several lines with `key: |`"
no_space_after_colon:
  text: there is no space after the colon of '{key}:'
  hint: add one
non_breaking_after_colon:
  text: there is a non-breaking space after '{key}:'
  hint: retype it as an ordinary space
non_breaking_beside_key:
  text: there is a non-breaking space beside '{key}'
  hint: retype the spaces on this line
control_character:
  text: this line holds an invisible control character
  hint: retype it

# Texts
backslash_in_double_quotes:
  text: double quotes swallow a backslash here
  hint: put texts that hold LaTeX in single quotes, and double each ' inside
unclosed_quote:
  text: a quote opens here and is never closed
  hint: close it
apostrophe_in_quotes:
  text: an apostrophe ends the single quotes too early
  hint: double it, as in 'l''eau'
special_first_character:
  text: a text starts with {character}, which is a special character in YAML
  hint: put the whole text in single quotes, and double each ' inside
colon_in_text:
  text: an unquoted colon in a text is taken for the end of a key
  hint: put the whole text in single quotes, and double each ' inside
comment_cuts_text:
  text: "' #' starts a comment, which cuts '#{comment:.40}' off the text"
  hint: "put the text in single quotes, or two spaces before the # of a real comment"

# Braces and brackets
unclosed_bracket:
  text: a {{ or [ opens here and is not properly closed
  hint: close it, and inside {{ }}, put quotes around a text or formula that holds a comma
character_in_braces:
  text: inside {{ }}, an unquoted text cannot hold {character}
  hint: put the whole text in single quotes, and double each ' inside
key_without_value:
  text: "'{key}' stands alone, with no value, as when a comma cuts a text"
  hint: inside {{ }}, put quotes around a text or formula that holds a comma
decimal_comma:
  text: the comma in {number} splits the number in two
  hint: write decimals with a point, as in {corrected}
decimal_commas:
  text: the commas in {numbers} split each number in two
  hint: write decimals with a point, as in 0.5

# The whole file
invalid:
  text: this line cannot be read
  hint: "write it as `key: value`, with the whole text in single quotes and each ' inside doubled"
duplicate_key:
  text: the key '{key}' appears twice
  hint: rename or remove one
second_document:
  text: the file holds a second document
  hint: remove the `---` line
no_keys:
  text: the file holds no keys
  hint: "write lines such as `title: My title`, with an ordinary space after the colon"
too_deep:
  text: the file nests over {limit} levels deep
  hint: flatten it
too_many_items:
  text: the file holds over {limit} items
  hint: split it into smaller files
