moment: "le {date} à {time}"
time_left: "Temps restant : {duration}"
ends_at: "fin à {time}"
blank: "Sans réponse :"
incomplete: "À moitié rempli :"
unreadable: "Illisible :"
press_again: Corrigez, ou appuyez à nouveau pour rendre la copie ainsi.
save_again: Le fichier est enregistré tel quel. Si vous complétez vos réponses, enregistrez-le à nouveau.
untick: Pour décocher, appuyez à nouveau sur votre choix.
keypad: Symboles
check: Vérifier
check_question: Vérifier la question {label}
show_solution: Voir la solution
try_again: Modifiez votre réponse pour réessayer.
