# Problème de synthèse : évaluer un modèle de dépistage, puis régler son seuil de décision.
title: Évaluer un dépistage
subject: Apprentissage automatique
level: Supérieur
skills: [calculer une accuracy, calculer précision et rappel, calculer un score F1, régler un seuil de décision]
use: formules.yaml
parameters:
  maladie: {one_of: [du diabète, du glaucome, de l'apnée du sommeil, de l'ostéoporose]}
  total: {min: 300, max: 600, step: 50}
  VP: {min: 15, max: 45}
  FP: {min: 4, max: 45}
  FN: {min: 3, max: 35}
  reproche: {one_of: [malades_manques, fausses_alertes]}
require:
  # Le reproche du comité doit être fondé.
  - >-
    (rappel < 0.6 and precision > 0.65) if reproche == "malades_manques"
    else (precision < 0.55 and rappel > 0.75)
quantities:
  VN: total - VP - FP - FN
statement: |
  Un hôpital essaie un modèle de dépistage << maladie >> sur << total >> patients dont le diagnostic est
  connu. Le modèle déclare malade (classe positive) tout patient dont le score de risque dépasse un
  seuil. L'essai donne $\text{VP}=<< VP >>$, $\text{FP}=<< FP >>$, $\text{VN}=<< VN >>$ et
  $\text{FN}=<< FN >>$.
parts:
  accuracy: {ask: Calculer l'accuracy., answer: accuracy}
  precision: {ask: Calculer la précision., answer: precision}
  rappel: {ask: Calculer le rappel., answer: rappel}
  specificite: {ask: Calculer la spécificité., answer: specificite}
  f1: {ask: Calculer le score $F_1$., answer: f1, points: 2}
  action:
    kind: choice
    ask: >-
      Les médecins demandent
      << "un meilleur rappel" if reproche == "malades_manques" else "une meilleure précision" >>.
      Quelle mesure leur proposer ?
    choices:
      - say: Abaisser le seuil de décision
        right: reproche == "malades_manques"
        why: >-
          Un seuil plus bas fait signaler davantage de patients, dont beaucoup sont sains : en général,
          la précision baisse encore.
      - say: Relever le seuil de décision
        right: reproche == "fausses_alertes"
        why: >-
          Un seuil plus haut fait signaler moins de patients : d'autres malades sont manqués, et le
          rappel baisse encore.
      - say: Doubler la taille du jeu de test
        why: Un jeu de test plus grand mesure mieux les indicateurs, mais ne change aucune décision du modèle.
      - say: Tester plus de patients sains
        why: >-
          Ajouter des patients sains ne fait trouver aucun malade de plus, et ne peut qu'ajouter des
          fausses alertes.
  compromis:
    kind: open
    ask: Quelle serait la contrepartie de cette mesure, pour les indicateurs et pour les patients ?
    points: 2
    model: >-
      <% if reproche == "malades_manques" %>Avec un seuil plus bas, une partie des << FN >> malades
      manqués serait détectée, mais les faux positifs augmenteraient : la spécificité baisserait et, en
      général, la précision aussi. Davantage de patients sains seraient inquiétés et examinés pour rien,
      ce qu'un dépistage accepte souvent pour ne pas manquer de malades.
      <% else %>Avec un seuil plus haut, une partie des << FP >> fausses alertes disparaîtrait, mais les
      faux négatifs augmenteraient : le rappel baisserait. Davantage de malades repartiraient rassurés à
      tort et seraient soignés plus tard, ce qui est un risque sérieux pour un dépistage.<% endif %>
    rubric:
      - say: >-
          <% if reproche == "malades_manques" %>Annonce plus de faux positifs, donc une précision ou une
          spécificité plus faible<% else %>Annonce plus de faux négatifs, donc un rappel plus faible<% endif %>
        points: 1
      - say: >-
          <% if reproche == "malades_manques" %>Cite une conséquence pour les patients sains (inquiétude,
          examens inutiles)<% else %>Cite une conséquence pour les malades (diagnostic ou soins retardés)<% endif %>
        points: 1
