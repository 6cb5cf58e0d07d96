# Confronter une accuracy flatteuse à celle d'une règle qui ne détecte rien.
title: Une annonce flatteuse
subject: Apprentissage automatique
level: Supérieur
skills: [calculer une accuracy, interpréter un indicateur]
parameters:
  machines: {one_of: [turbines, pompes, presses, locomotives]}
  prévalence: {min: 0.004, max: 0.025, step: 0.001}
  annonce: {min: 0.97, max: 0.997, step: 0.001}
require:
  # Assez d'erreurs pour que le modèle puisse manquer au moins la moitié des pannes.
  - 1 - annonce >= prévalence / 2
  - 1 - annonce <= 2 * prévalence
quantities:
  reference:
    label: \text{Accuracy de la règle}
    is: 1 - prévalence
    within: [0, 1]
    mistakes:
      - is: prévalence
        why: C'est son taux d'erreur. La règle a raison chaque fois qu'il n'y a pas de panne.
      - is: 0.5
        why: >-
          Une réponse constante n'a raison une fois sur deux que si les deux classes sont aussi
          fréquentes l'une que l'autre.
statement: |
  Un prestataire propose un modèle qui détecte les pannes d'un parc de << machines >> à
  partir de relevés de capteurs. Son seul argument est une accuracy de << annonce | percent >>, mesurée
  sur des relevés dont << prévalence | percent >> correspondent à une panne.
parts:
  reference:
    ask: Quelle accuracy obtiendrait, sur ces relevés, la règle qui répond toujours « pas de panne » ?
    answer: reference
    percent: true
  comparaison:
    kind: choice
    ask: Sur ces relevés, que peut-on affirmer du modèle du prestataire ?
    choices:
      - say: Il se trompe plus souvent que cette règle.
        right: annonce < reference
        why: Il faudrait pour cela que son accuracy soit inférieure à celle de la règle.
      - say: Il se trompe moins souvent que cette règle.
        right: annonce > reference
        why: Il faudrait pour cela que son accuracy, même très haute, dépasse celle de la règle.
      - say: Il se trompe aussi souvent que cette règle.
        right: annonce == reference
        why: >-
          Les deux scores sont proches sans être égaux. Les taux d'erreur le montrent mieux :
          << (1 - annonce) | percent >> pour le modèle, << prévalence | percent >> pour la règle.
      - say: Il détecte << annonce | percent >> des pannes du parc.
        why: Ce serait son rappel. L'accuracy porte sur tous les relevés, et presque tous sont sans panne.
  pourquoi:
    kind: open
    ask: >-
      Pourquoi l'argument du prestataire ne suffit-il pas pour juger son modèle ? Que faudrait-il lui
      demander ?
    points: 2
    model: >-
      Les pannes sont si rares que l'accuracy mesure surtout la réussite sur les relevés sans panne :
      sans rien détecter, on obtient déjà << reference | percent >>. Avec
      << (1 - annonce) | percent >> d'erreurs, le modèle peut trouver toutes les pannes comme il peut
      <% if annonce <= reference %>n'en trouver aucune<% else %>en manquer la moitié ou plus<% endif %>.
      Il faut demander son rappel et sa précision, ou la matrice de confusion.
    rubric:
      - {say: Explique que la rareté des pannes suffit à donner une accuracy élevée, points: 1}
      - {say: "Demande le rappel et la précision, ou la matrice de confusion", points: 1}
