# Errors of finding a student or a copy from a code, a version, an id or a name.
unknown_student:
  text: aucun élève ne correspond à « {texts} »
  hint: comparez avec la liste de la classe
unknown_code:
  text: aucune copie n’a le code « {text} »
  hint: vérifiez le code imprimé sur la copie
unknown_copy_or_student:
  text: aucune copie ni aucun élève ne correspond à « {text} »
  hint: comparez avec la liste de la classe
misspelt_code:
  text: aucune copie n’a le code « {text} »
  hint: vouliez-vous écrire « {code} » ({student}) ?
misspelt_copy:
  text: aucune copie ni aucun élève ne correspond à « {text} »
  hint: vouliez-vous écrire « {code} » ({student}) ?
no_copy:
  text: '{student} n’a pas de copie'
  hint: indiquez le code d’une copie
no_version:
  text: '{student} n’a pas de copie'
  hint: indiquez la version dans une colonne `Version`
different_students:
  text: 'ces indications désignent des élèves différents : {matches}'
  hint: corrigez l’indication erronée
match: « {text} » désigne {students}
either: '{first} ou {second}'
several_students:
  text: « {text} » peut désigner {students}
  hint: indiquez le code de la copie, ou l’identifiant ou l’adresse exacts
wrong_name:
  text: « {text} » désigne {student}, et non {name}
  hint: corrigez l’indication erronée
row_without_copy:
  text: cette ligne ne désigne aucune copie
  hint: indiquez son code, sa version ou son élève
version_without_student:
  text: cette ligne de la version {version} ne désigne aucun élève
  hint: ajoutez le nom
no_versions_built:
  text: cette ligne indique la version « {version} », mais aucune version n’a été créée
  hint: indiquez le code de la copie, ou supprimez cette colonne
unknown_version:
  text: la version « {version} » n’existe pas
  hint: indiquez un numéro de 1 à {version_count}
wrong_version:
  text: la copie {code} n’est pas la version {version}
  hint: corrigez l’indication erronée
