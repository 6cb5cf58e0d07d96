progress: Lecture des copies
not_installed:
  text: la lecture des copies numérisées n’est pas installée
  hint: réinstallez grader avec l’option « scan », comme l’indique la dernière étape du tutoriel
  cli_hint: dans le dossier de grader, lancez `uv tool install --python 3.13 --reinstall ".[scan]"` ou `pip install ".[scan]"`
no_files:
  text: il n’y a ici aucune copie numérisée
  hint: donnez des fichiers PDF, PNG, JPEG ou TIFF
file_not_found:
  text: ce fichier n’existe pas
  hint: vérifiez son chemin
encrypted_file:
  text: ce fichier est protégé par un mot de passe
  hint: enregistrez-le sans mot de passe
damaged_file:
  text: ce fichier est abîmé, ou n’est pas un fichier PDF, PNG, JPEG ou TIFF
  hint: numérisez-le ou enregistrez-le de nouveau dans l’un de ces formats
too_many_pages:
  text: ce fichier a plus de {limit} pages
  hint: découpez-le en plusieurs fichiers
too_many_pixels:
  text: une page de ce fichier dépasse {megapixels} millions de pixels
  hint: numérisez-la à 300 ppp
multiple_pages:
  text: l’image montre plusieurs pages, ou du texte autour de la page, et n’a donc pas été lue
  hint: numérisez ou photographiez chaque page seule, ou recadrez l’image sur une seule page
single_page_expected:
  text: un code de copie et un numéro de page désignent une seule page
  hint: donnez un fichier qui ne contient que cette page
unreadable_qr_code:
  text: le code QR de cette page est illisible
  hint: numérisez-la de nouveau seule, ou saisissez le code qui y est imprimé
  cli_hint: numérisez-la de nouveau seule, ou saisissez son code dans `grader serve` ou avec `grader scan "{directory}" "{file}" --copy CODE --page N`
qr_code_mismatch:
  text: d’après son code QR, c’est la page {page} de la copie {copy}
  hint: faites-la lire sans saisir de code
  cli_hint: retirez --copy et --page
photocopied_version:
  text: c’est une photocopie de la version {version}, qui ne désigne aucun élève
  hint: saisissez ces réponses dans la grille
other_assessment:
  text: c’est la page {page} de la copie {copy}, qui vient d’une autre évaluation
  hint: faites-la lire dans cette évaluation-là
fiducials_not_found:
  text: les carrés noirs de la page {page} de la copie {copy} sont introuvables
  hint: si quelque chose y est écrit, numérisez-la de nouveau, à plat et en entier
fields_not_found:
  text: certaines cases de la page {page} de la copie {copy} sont introuvables
  hint: numérisez-la de nouveau, à plat et en entier
conflicting_scan:
  text: la page {page} de la copie {copy} diffère de sa numérisation précédente
  hint: vérifiez-la
handwriting_without_field:
  text: la page {page} de la copie {copy} n’a pas de case, mais quelque chose y est peut-être écrit
  hint: regardez-la
