unknown_student:
  text: aucun élève ne correspond à « {student} »
  hint: recréez l’évaluation avec la liste de la classe
  cli_hint: relancez `grader build` avec --roster
master_copy:
  text: "{code} est l’original de la version {version}"
  hint: indiquez l’élève
unknown_question:
  text: il n’y a pas de question « {name} »
  hint: "choisissez parmi : {labels}"
unknown_label:
  text: la copie {code} n’a pas de question « {name} »
  hint: "choisissez parmi : {labels}"
ambiguous_label:
  text: "{name} n’est pas la même question sur toutes les copies"
  hint: "choisissez parmi : {questions}"
not_handed_in:
  text: la copie {code} n’a pas été rendue
  hint: vérifiez le code
no_override_to_undo:
  text: vous n’avez pas noté cette question à la main, il n’y a donc rien à annuler
  cli_hint: voyez `grader explain`
no_cancel_to_undo:
  text: cette question n’a pas été annulée, il n’y a donc rien à rétablir
  cli_hint: voyez `grader explain`
no_excuse_to_undo:
  text: cette absence n’a pas été excusée, il n’y a donc rien à annuler
  cli_hint: voyez `grader explain`
no_withdraw_to_undo:
  text: cette copie n’a pas été écartée, il n’y a donc rien à rétablir
  cli_hint: voyez `grader explain`
override_without_answers: >-
  {code} n’a aucune réponse enregistrée ; elle compte désormais comme rendue sur papier, et ses autres
  questions restent à corriger
answers_reassigned:
  text: les réponses enregistrées sur {code} comptent désormais pour {student}
  hint: si elles sont de {previous_student}, écartez-les puis enregistrez-les de nouveau
  cli_hint: si elles sont de {previous_student}, écartez-les avec `grader withdraw` puis enregistrez-les de nouveau
already_marked:
  text: cette réponse a été corrigée entre-temps, et garde ces points
  hint: rechargez la page
answer_changed:
  text: cette réponse a changé entre-temps
  hint: rechargez la page
unreadable_transcription: "{feedback} Corrigez la lecture, ou donnez les points vous-même."
