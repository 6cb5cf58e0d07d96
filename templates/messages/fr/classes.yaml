invalid_link:
  text: ce fichier, qui donne la classe et le coefficient de l’évaluation, est endommagé
  hint: supprimez-le, puis indiquez de nouveau le coefficient
unreadable_assessment:
  text: cette évaluation est occupée ou endommagée, et ses notes ne sont donc pas affichées
  hint: réessayez dans un instant
no_students:
  text: une classe doit avoir au moins un élève
  hint: gardez-en ou ajoutez-en un, ou supprimez la classe
duplicate_student:
  text: deux élèves seraient tous deux « {student} »
  hint: donnez à chacun son identifiant ou son courriel, ou n’en gardez qu’un
unstorable_student:
  text: « {student} » ne serait pas reconnu comme un élève
  hint: vérifiez le nom et le courriel, ou écartez cette ligne
row_without_student:
  text: la ligne {line} n’a ni nom, ni identifiant, ni courriel
  hint: complétez-la, décochez-la, ou indiquez en haut du tableau quelle colonne contient les noms
too_many_cells:
  text: ce tableau a plus de {maximum} cellules
  hint: ne gardez que les colonnes qui identifient les élèves
no_title: donnez un nom à la classe
title_in_use:
  text: une classe s’appelle déjà « {title} »
  hint: choisissez un autre nom
changed_since: ceci a de nouveau changé depuis, et ne peut donc plus être annulé
invalid_coefficient: le coefficient doit être un nombre de 0 à {maximum}, comme 2 ou 0,5
invalid_email: « {email} » n’est pas une adresse de courriel
no_identity: donnez un nom à l’élève
unknown_student:
  text: cet élève n’est plus dans la liste
  hint: ouvrez de nouveau la classe
draft_expired:
  text: cette liste n’est plus en mémoire
  hint: déposez de nouveau le fichier, ou collez de nouveau les noms
