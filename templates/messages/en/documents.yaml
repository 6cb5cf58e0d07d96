unknown_format:
  text: "'{name}' is not a format"
  hint: "use one of: {formats}"
template_directory_not_found:
  text: is not a folder of templates
  hint: check the path
template_not_found:
  text: there is no template '{name}'
  hint: &hint correct the template, or remove it to use the built-in one
template_syntax_error:
  text: this line of the template cannot be read ({reason})
  hint: *hint
template_failed:
  text: this line of the template fails ({reason})
  hint: *hint
pdf_template_failed:
  text: the PDF cannot be set ({reason})
  hint: correct the template
pdf_failed:
  text: the PDF cannot be set ({reason})
  hint: simplify the formula that causes this
pdf_missing_glyphs:
  text: "the PDFs show □ for characters that no font on this computer has: {characters}"
  hint: install a font that has them, such as Noto, and build again
latex_missing_glyphs:
  text: "the LaTeX files show a framed ? for characters that pdflatex lacks: {characters}"
  hint: print the PDF or HTML format instead
glyphs_in_names: "{characters} (the id or email, if any, is printed after {names})"
complete_list: "{items}"
truncated_list: "{items} and {omitted_count} more"
no_space_for_markers:
  text: your templates leave no place for the marks and QR codes, so some worksheets cannot be scanned
  hint: to scan them, keep the paper size, margins and header of the built-in ones
missing_field_links:
  text: your templates do not say where the answers to {labels} are written, so a scan cannot read them
  hint: keep the `grader:` links of the built-in questions.typ
progress_writing: Writing
progress_typesetting: Typesetting
progress_separate_pdfs: Separate PDFs
