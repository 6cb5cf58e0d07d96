# Juger trois affirmations, tirées parmi dix-huit, sur le seuil, l'accuracy et le score F1.
title: Vrai ou faux ?
subject: Apprentissage automatique
level: Supérieur
skills: [interpréter un indicateur, régler un seuil de décision]
parameters:
  # Dans chaque série, les affirmations 1 à 3 sont fausses et les affirmations 4 à 6 sont vraies.
  sur_le_seuil: {min: 1, max: 6}
  sur_accuracy: {min: 1, max: 6}
  sur_f1: {min: 1, max: 6}
statement: |
  Chaque affirmation porte sur un classificateur à deux classes. Dire si elle est vraie ou fausse.
parts:
  seuil:
    kind: choice
    ask: >-
      <% if sur_le_seuil == 1 %>Quel que soit le modèle, il existe un seuil de décision qui rend à la
      fois la précision et le rappel maximaux.
      <% elif sur_le_seuil == 2 %>Relever le seuil de décision permet parfois de détecter davantage de cas positifs.
      <% elif sur_le_seuil == 3 %>Un seuil de décision qui donne un rappel de 1 est toujours le meilleur choix.
      <% elif sur_le_seuil == 4 %>Si les scores séparent parfaitement les deux classes, un même seuil
      donne une précision de 1 et un rappel de 1.
      <% elif sur_le_seuil == 5 %>Sur un même jeu de test, abaisser le seuil de décision ne fait jamais diminuer le rappel.
      <% else %>En abaissant assez le seuil de décision, on peut toujours atteindre un rappel de 1.<% endif %>
    shuffle: false
    choices:
      - say: Vrai
        right: sur_le_seuil > 3
        why: >-
          <% if sur_le_seuil == 1 %>Quand les scores des deux classes se chevauchent, rattraper les
          derniers cas positifs oblige à signaler des cas négatifs : il faut un compromis.
          <% elif sur_le_seuil == 2 %>Un seuil plus haut retire des alertes et n'en ajoute aucune : le
          nombre de vrais positifs ne peut pas augmenter.
          <% else %>Il suffit de tout signaler pour obtenir un rappel de 1. Le bon seuil dépend aussi du
          coût des fausses alertes.<% endif %>
      - say: Faux
        right: sur_le_seuil <= 3
        why: >-
          <% if sur_le_seuil == 4 %>C'est le cas idéal où le compromis disparaît : un seuil placé entre
          les deux classes ne laisse ni faux positif ni faux négatif.
          <% elif sur_le_seuil == 5 %>Tout cas déjà signalé le reste : VP ne peut pas diminuer, et le
          nombre de cas réellement positifs ne change pas.
          <% else %>Sous le plus petit score, tous les cas sont signalés et il ne reste aucun faux
          négatif. C'est la précision qui en pâtit.<% endif %>
  accuracy:
    kind: choice
    ask: >-
      <% if sur_accuracy == 1 %>Une accuracy supérieure à 95 % garantit que la plupart des cas positifs sont détectés.
      <% elif sur_accuracy == 2 %>De deux modèles, celui qui a la meilleure accuracy a aussi le meilleur rappel.
      <% elif sur_accuracy == 3 %>L'accuracy est la moyenne arithmétique de la précision et du rappel.
      <% elif sur_accuracy == 4 %>Un modèle peut dépasser 95 % d'accuracy sans détecter un seul cas positif.
      <% elif sur_accuracy == 5 %>Un faux positif coûte toujours autant d'accuracy qu'un faux négatif.
      <% else %>L'accuracy ne change pas si l'on échange les noms des classes positive et négative.<% endif %>
    shuffle: false
    choices:
      - say: Vrai
        right: sur_accuracy > 3
        why: >-
          <% if sur_accuracy == 1 %>Avec 1 % de cas positifs, un modèle qui les manque tous peut
          atteindre 99 % d'accuracy.
          <% elif sur_accuracy == 2 %>Un modèle peut gagner en accuracy en évitant beaucoup de fausses
          alertes, tout en manquant plus de cas positifs.
          <% else %>L'accuracy est la part des prédictions justes. Elle dépend des vrais négatifs, qui
          n'entrent ni dans la précision ni dans le rappel.<% endif %>
      - say: Faux
        right: sur_accuracy <= 3
        why: >-
          <% if sur_accuracy == 4 %>Il suffit que les cas positifs représentent moins de 5 % et que le modèle
          ne signale jamais rien.
          <% elif sur_accuracy == 5 %>Chaque erreur retire une bonne prédiction, quelle que soit sa
          nature : l'accuracy ignore que l'une peut être plus grave que l'autre.
          <% else %>VP et VN s'échangent, mais leur somme et le nombre total de cas restent les mêmes.<% endif %>
  f1:
    kind: choice
    ask: >-
      <% if sur_f1 == 1 %>Une précision de 1 garantit un score $F_1$ d'au moins 0,5.
      <% elif sur_f1 == 2 %>Le score $F_1$ augmente quand on ajoute des vrais négatifs au jeu de test.
      <% elif sur_f1 == 3 %>Le score $F_1$ accorde plus de poids à la précision qu'au rappel.
      <% elif sur_f1 == 4 %>Si la précision et le rappel ont la même valeur non nulle, c'est aussi celle du score $F_1$.
      <% elif sur_f1 == 5 %>Le score $F_1$ ne dépasse jamais la moyenne arithmétique de la précision et du rappel.
      <% else %>Deux modèles de précisions différentes peuvent avoir le même score $F_1$.<% endif %>
    shuffle: false
    choices:
      - say: Vrai
        right: sur_f1 > 3
        why: >-
          <% if sur_f1 == 1 %>Ce serait vrai d'une moyenne arithmétique. Avec un rappel de 0,25, le
          score $F_1$ ne vaut que 0,4.
          <% elif sur_f1 == 2 %>Les vrais négatifs n'entrent ni dans la précision ni dans le rappel : le
          score $F_1$ ne bouge pas.
          <% else %>La formule est symétrique : échanger la précision et le rappel ne change pas le score.<% endif %>
      - say: Faux
        right: sur_f1 <= 3
        why: >-
          <% if sur_f1 == 4 %>Si les deux valent $p$, le score vaut $\dfrac{2p^2}{2p}=p$.
          <% elif sur_f1 == 5 %>Une moyenne harmonique est toujours inférieure ou égale à la moyenne
          arithmétique des mêmes nombres.
          <% else %>Une précision de 0,9 avec un rappel de 0,6 donne le même score, 0,72, qu'une
          précision de 0,6 avec un rappel de 0,9.<% endif %>
