# Errors of reading and recording files of answers.
no_identity_column:
  text: aucune colonne n’indique à qui sont les réponses
  hint: 'utilisez des en-têtes comme : copie, {labels}'
no_question_column:
  text: aucune colonne n’a pour en-tête un numéro de question
  hint: 'utilisez des en-têtes comme : copie, {labels}'
unknown_question:
  text: la question « {text} » n’existe pas
  hint: 'les questions sont : {labels}'
question_not_on_copy:
  text: la copie {code} n’a pas de question {label}
  hint: 'ses questions sont : {labels}'
conflicting_columns:
  text: deux colonnes se contredisent pour {label}
  hint: n’en gardez qu’une
invalid_points:
  text: « {text} » n’est pas une note possible pour cette question
  hint: donnez de 0 à {maximum} points
invalid_question_points:
  text: « {text} » n’est pas une note possible pour {label}
  hint: donnez de 0 à {maximum} points
student_points:
  text: un fichier placé dans un zip ou un dossier ne peut pas donner de points
  hint: si ce fichier est le vôtre, donnez-le seul, hors de tout zip
several_owners:
  text: un fichier placé dans un zip ou un dossier ne peut contenir que les réponses d’un seul élève
  hint: si ce fichier est le vôtre, donnez-le seul, hors de tout zip
mixed_directory:
  text: le dossier « {directory} » contient des réponses de plusieurs élèves, et rien n’indique qui a rendu ce fichier
  hint: mettez le nom de l’élève dans le nom du fichier, ou donnez ce fichier seul
foreign_row:
  text: ce fichier a été rendu par {sender}, mais cette ligne concerne {owner}
  hint: si ce fichier est le vôtre, donnez-le seul, hors de tout zip
damaged_worksheet_file:
  text: ce n’est pas un fichier de réponses enregistré depuis un sujet
  hint: demandez qu’il soit enregistré de nouveau
newer_worksheet_file:
  text: ce fichier est au format {version}, et cette version de grader lit le format {supported_version}
  hint: mettez grader à jour
quiz_without_code:
  text: cette tentative n’a pas de code de copie, la plateforme a donc pu tirer ses propres nombres
  hint: si elle répond à une copie de grader, indiquez le code dans une colonne `Copie` ou dans une question du test
quiz_mismatch:
  text: les réponses du test ne correspondent pas aux {question_count} questions de {code}
  hint: intitulez chaque colonne de réponses avec son numéro de question, comme 1a
quiz_other_key:
  text: 'la bonne réponse du test, « {text} », n’est pas celle de la copie {code} : les nombres étaient donc différents'
  hint: corrigez ce test sur sa plateforme ; si cette colonne est factice, supprimez-la
quiz_other_numbers:
  text: la question du test n’a pas les mêmes nombres que la copie {code} (voir {number})
  hint: corrigez ce test sur sa plateforme ; si cette colonne est factice, supprimez-la
several_versions:
  text: '{student} a des lignes pour plusieurs versions'
  hint: n’en gardez qu’une
wrong_owner:
  text: la copie {code} est celle de {owner}, et non de {student}
  hint: corrigez la ligne
  cli_hint: corrigez la ligne, ou utilisez `grader assign`
several_copies:
  text: '{student} a plusieurs copies ({codes})'
  hint: ajoutez une colonne `copie` avec le code de celle à laquelle cette ligne répond
