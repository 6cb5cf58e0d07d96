# Building
too_many_copies:
  text: cela fait plus de {maximum} copies
  hint: répartissez la classe en groupes
no_copies:
  text: il n’y a aucune copie à créer
  hint: donnez la liste de la classe, ou demandez au moins une copie
  cli_hint: donnez la liste de la classe avec --roster, ou au moins 1 à --copies
seed_ignored:
  text: les copies déjà créées gardent leurs nombres
  hint: pour en obtenir d’autres, créez-les dans un autre dossier
  cli_hint: pour en obtenir d’autres, choisissez un autre dossier avec --out
versions_after_named_copies:
  text: cette évaluation a déjà une copie par élève
  hint: créez les versions dans un autre dossier
  cli_hint: créez les versions dans un autre dossier avec --out
variants_exhausted:
  text:
    one: "{exercise} n’a plus de valeurs différentes après {count} variante, donc des copies ont les mêmes"
    other: "{exercise} n’a plus de valeurs différentes après {count} variantes, donc des copies ont les mêmes"
  hint: élargissez ses intervalles
invalid_variant:
  text: sur la copie {code}, {reason}
  hint: vérifiez ses valeurs
manual_points_affected:
  text: "{label} est désormais sur {new_maximum}, mais vous avez donné {old_points}/{old_maximum} à {code} à la main"
  hint: choisissez entre {scaled_points}/{new_maximum} et {kept_points}/{new_maximum}
  cli_hint: >-
    relancez avec `--manual-points scale` pour {scaled_points}/{new_maximum},
    ou `--manual-points keep` pour {kept_points}/{new_maximum}
edited_file_kept: "{path} avait été modifié ; cette version est conservée sous le nom {backup_path}"

# Grading
not_handed_in: "copies enregistrées en ligne mais non rendues, corrigées en l’état : {codes}"
uncompared_marks:
  text: une version précédente de grader a corrigé {codes}, mais {path} ne contenait plus ces notes pour les comparer
  hint: comparez-les aux notes que vous avez déjà communiquées
outdated_override: "{code} {label} : la réponse a changé depuis que vous l’avez notée, et votre note est maintenue"
empty_copy:
  text: "{code} n’a ni réponse ni points"
  hint: si l’élève était absent, écartez cette copie
  cli_hint: si l’élève était absent, écartez-la avec `grader withdraw`
several_copies: "{student} a rendu plusieurs copies ; c’est {code}, attribuée en dernier, qui compte"
excused_with_copy:
  text: l’absence de {student} est excusée, donc {code} n’a pas de note
  cli_hint: voyez `grader excuse --undo`
feedback_skipped:
  text:
    one: la copie corrigée de {count} élève n’est pas écrite, car la classe en compte plus de {maximum}
    other: les copies corrigées de {count} élèves ne sont pas écrites, car la classe en compte plus de {maximum}
  cli_hint: lancez `grader grade --feedback` pour les écrire

# Progress bars
progress_drawing: Tirage
progress_marking: Correction
progress_feedback: Copies corrigées
progress_chance: Estimation du hasard
copies_after_release:
  text: cette évaluation est publiée, donc les élèves peuvent déjà s’entraîner sur ses exercices et lire leurs corrigés
  hint: retirez ses résultats jusqu’à la remise des nouvelles copies
  cli_hint: lancez `grader release --undo` sur cette évaluation jusqu’à la remise des nouvelles copies
