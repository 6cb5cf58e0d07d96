no_points_to_scale:
  text: toutes les questions de {exercise} valent 0 point, donc la feuille ne peut pas y répartir de points
  hint: donnez des points à ses questions, ou retirez ses points de la feuille
cannot_scan:
  text: ces copies n’ont pas de cadres de réponse, donc elles ne peuvent pas être scannées
  hint: saisissez les réponses ou les points dans la grille de réponses
