empty_directory:
  text: ce dossier ne contient aucun fichier .yaml
  hint: vérifiez le chemin
key_not_accepted:
  text: à la question « {part} », la réponse du corrigé, « {answer:.60} », n’est pas elle-même comptée juste
  hint: simplifiez la réponse, ou resserrez les intervalles, pour qu’un élève puisse l’écrire
guessable_answer:
  text: à la question « {part} », répondre toujours « {answer:.60} » rapporte {percent} % des points
  hint: si les réponses doivent différer d’une copie à l’autre, élargissez les intervalles
omitted_steps:
  text: la question « {part} » n’a pas de calcul détaillé, car sa réponse utilise des valeurs que l’énoncé ne montre pas
  hint: "calculez-la à partir des valeurs affichées, rédigez ses `steps` ou sa `solution`, ou ajoutez `steps: false`"
rubric_total:
  text: le barème de la question « {part} » totalise {total}, alors qu’elle vaut {points}
  hint: modifiez ses `points`, ou ceux du barème
not_in_pdflatex:
  text: pdflatex ne connaît pas ici la commande {command}
  hint: utilisez du LaTeX standard
not_in_pdf:
  text: la formule ${latex}$ ne peut pas être composée dans un PDF
  hint: simplifiez-la

not_an_exercise:
  text: ce fichier n’est pas un exercice
  hint: l’aperçu montre un seul exercice à la fois
  cli_hint: l’aperçu montre un seul exercice ; `grader build` montre une feuille entière

invalid_file_name:
  text: « {name} » ne peut pas servir de nom de fichier
  hint: choisissez un nom comme vitesse
file_exists:
  text: ce fichier existe déjà
  hint: choisissez un autre nom
  cli_hint: choisissez un autre nom, avec `grader new NOM`
