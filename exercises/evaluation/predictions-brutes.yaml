# Construire la matrice de confusion à partir des prédictions, puis s'en servir.
title: Des prédictions à la matrice
subject: Apprentissage automatique
level: Supérieur
skills: [lire une matrice de confusion, calculer précision et rappel]
use: classification/formules.yaml
parameters:
  contexte:
    one_of:
      - {cas: courriels, positif: indésirable, négatif: légitime}
      - {cas: paiements, positif: frauduleux, négatif: régulier}
      - {cas: composants, positif: défectueux, négatif: conforme}
  réel: {min: 0, max: 1, length: 18}
  hasard: {min: 1, max: 10, length: 18}
require: ['min(FP, FN) >= 1', 'min(VP, VN) >= 3']
quantities:
  # Le modèle se trompe environ trois fois sur dix.
  prédit: réel if hasard > 3 else 1 - réel
  VP: count(réel == 1 and prédit == 1)
  VN: count(réel == 0 and prédit == 0)
  FP:
    is: count(réel == 0 and prédit == 1)
    mistakes:
      - {is: FN, why: 'Un faux positif est prédit 1 alors qu''il vaut 0 : « positif » désigne la prédiction.'}
  FN:
    is: count(réel == 1 and prédit == 0)
    mistakes:
      - {is: FP, why: 'Un faux négatif est prédit 0 alors qu''il vaut 1 : « négatif » désigne la prédiction.'}
figures:
  essai:
    table: {Classe réelle: réel, Prédiction: prédit}
statement: |
  On essaie un modèle sur 18 << cas >>. On note 1 pour « << positif >> » (classe positive) et 0
  pour « << négatif >> ».

  << essai >>
parts:
  matrice:
    kind: table
    ask: Compléter la matrice de confusion.
    columns: [Prédit 1, Prédit 0]
    rows: [Réel 1, Réel 0]
    cells:
      - [VP, FN]
      - [FP, VN]
    decimals: 0
    points: 2
  precision: {ask: En déduire la précision., answer: precision}
  rappel: {ask: En déduire le rappel., answer: rappel}
