outside:
  text: "'{name}' is not in the workspace"
  hint: move it into the workspace's folder first
changed_elsewhere:
  text: this file was changed elsewhere, so it was not overwritten
  hint: reload the page to see its current content
name_in_use:
  text: another file now has this name
  hint: rename or delete that one first
