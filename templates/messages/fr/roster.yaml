# Errors and warnings of reading a roster and merging it into a gradebook.
empty:
  text: cette liste ne contient aucun élève
  hint: ajoutez une ligne par élève
several_sheets:
  text: plusieurs feuilles de ce classeur listent des élèves différents
  hint: enregistrez la feuille de cette classe dans un fichier à part
no_identity:
  text: cette ligne ne désigne aucun élève
  hint: indiquez un identifiant, une adresse ou un nom
ambiguous_surname_column:
  text: impossible de savoir si la colonne « {header} » contient les noms de famille
  hint: si oui, intitulez-la Nom ; sinon, supprimez-la
ambiguous_header:
  text: impossible de savoir si « {text} » est un élève ou la ligne d’en-tête
  hint: commencez par une ligne d’en-têtes, comme Nom, Prénom, Email et N° étudiant, sans titre au-dessus
ambiguous_title:
  text: impossible de savoir si « {text} » est un élève ou un titre
  hint: commencez par une ligne d’en-têtes, comme Nom, Prénom, Email et N° étudiant
ambiguous_first_row:
  text: impossible de savoir si « {text} » est un élève ou un titre
  hint: ajoutez une ligne avec l’en-tête Nom juste au-dessus du premier élève
ambiguous_note:
  text: impossible de savoir si « {text} » est un élève ou une remarque
  hint: supprimez la ligne, ou donnez à l’élève un nom et un identifiant
ambiguous_columns:
  text: impossible de savoir ce que contient chaque colonne
  hint: commencez par une ligne d’en-têtes, comme Nom, Prénom, Email et N° étudiant
side_by_side:
  text: cette ligne désigne deux élèves côte à côte
  hint: placez les listes l’une sous l’autre
uncached_formula:
  text: cette ligne contient une formule dont le résultat n’est pas enregistré
  hint: ouvrez le fichier dans un tableur et enregistrez-le de nouveau
duplicate_student:
  text: « {student} » figure deux fois, aux lignes {first_line} et {second_line}
  hint: supprimez l’une des deux, ou donnez à chacun son identifiant dans une colonne intitulée id
other_class:
  text: 'c’est la liste d’une autre classe : la plupart de ses élèves ne sont pas dans le carnet de notes'
  hint: utilisez un autre dossier, ou ajoutez les nouveaux élèves à la première liste
  cli_hint: choisissez un autre dossier avec --out, ou ajoutez les nouveaux élèves à la première liste
unconfirmed_rename:
  text: '{new_student} recevrait la copie que {old_student} a rendue'
  hint: s’il s’agit de deux personnes, mettez les deux dans la liste, sans identifiant ni adresse en commun
  cli_hint: s’il s’agit de la même personne, ajoutez `--renamed "{name}"` ; sinon, mettez les deux dans la liste, sans identifiant ni adresse en commun
renamed: '{old_student} devient {new_student} et garde la même copie'
no_longer_listed: 'élèves conservés bien qu’ils ne soient plus dans la liste : {students}'
