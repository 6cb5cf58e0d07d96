# The server
port_unavailable:
  text: le port {port} ne peut pas être ouvert ({reason})
  hint: arrêtez le programme qui l’utilise, ou choisissez un autre port
  cli_hint: arrêtez le programme qui l’utilise, ou donnez un autre --port
port_in_use: il est déjà utilisé
cannot_save: "les réponses ne peuvent pas être enregistrées pour l’instant : {reason}"
outdated_file_open:
  text: ce fichier n’est plus à jour
  hint: fermez-le
results_not_written:
  text: toutes les réponses sont enregistrées, mais les résultats ne sont pas écrits
  cli_hint: une fois le problème réglé, lancez `grader grade "{directory}"`
late_answers:
  text: "{copy} : les réponses à {labels}, arrivées en retard, ne sont pas comptées"
  hint: acceptez-les ou refusez-les à l’étape « En ligne »
  cli_hint: acceptez-les ou refusez-les sur la page de l’enseignant de `grader serve "{directory}"`
still_running:
  text: l’épreuve continue pour {students}
  hint: fermez-la et attendez la fin du temps supplémentaire, puis publiez les résultats
  cli_hint: fermez-la sur la page de l’enseignant de `grader serve`, et attendez la fin du temps supplémentaire

# The teacher's pages
already_released:
  text: les résultats sont publiés
  hint: retirez-les d’abord
minutes_needed:
  text: l’épreuve est fermée
  hint: pour rouvrir cette copie, donnez au moins une minute
nothing_handed_in: aucune copie n’a encore été rendue
page_mismatch:
  text: cette page ne correspond pas à ce code et à ce numéro
  hint: vérifiez-les, ou scannez-la de nouveau

# Practice
all_exercises_secret:
  text: tous les exercices appartiennent à une épreuve dont les résultats ne sont pas publiés
  hint: publiez-les une fois l’épreuve terminée, ou choisissez d’autres exercices
  cli_hint: lancez `grader release DOSSIER` une fois l’épreuve terminée, ou choisissez d’autres exercices
secret_unreleased: "{exercise} est écarté : il figure dans {directory}, dont les résultats ne sont pas publiés"
secret_missing: "{exercise} est écarté : il figure dans {directory}, déplacé ou supprimé avant la publication des résultats"
secret_unreadable: "{exercise} est écarté : il figure dans {directory}, qui est verrouillé ou illisible"
