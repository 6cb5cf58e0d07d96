unknown_format:
  text: « {name} » n’est pas un format
  hint: "choisissez parmi : {formats}"
template_directory_not_found:
  text: ce n’est pas un dossier de modèles
  hint: vérifiez le chemin
template_not_found:
  text: le modèle « {name} » n’existe pas
  hint: &hint corrigez le modèle, ou supprimez-le pour utiliser celui d’origine
template_syntax_error:
  text: cette ligne du modèle est illisible ({reason})
  hint: *hint
template_failed:
  text: cette ligne du modèle provoque une erreur ({reason})
  hint: *hint
pdf_template_failed:
  text: le PDF ne peut pas être composé ({reason})
  hint: corrigez le modèle
pdf_failed:
  text: le PDF ne peut pas être composé ({reason})
  hint: simplifiez la formule en cause
pdf_missing_glyphs:
  text: "les PDF affichent □ à la place de caractères qu’aucune police de cet ordinateur ne contient : {characters}"
  hint: installez une police qui les contient, comme Noto, puis générez à nouveau les copies
latex_missing_glyphs:
  text: "les fichiers LaTeX affichent un ? encadré à la place de caractères que pdflatex ne connaît pas : {characters}"
  hint: imprimez plutôt le format PDF ou HTML
glyphs_in_names: "{characters} (l’identifiant ou le courriel, s’il existe, est imprimé après {names})"
complete_list: "{items}"
truncated_list: "{items} et {omitted_count} de plus"
no_space_for_markers:
  text: vos modèles ne laissent pas de place aux repères et aux codes QR, donc certaines copies ne pourront pas être scannées
  hint: pour les scanner, gardez le format de papier, les marges et l’en-tête des modèles d’origine
missing_field_links:
  text: vos modèles n’indiquent pas où s’écrivent les réponses à {labels}, qui ne seront donc pas lues sur les scans
  hint: gardez les liens `grader:` du fichier questions.typ d’origine
progress_writing: Rédaction
progress_typesetting: Mise en page
progress_separate_pdfs: PDF individuels
