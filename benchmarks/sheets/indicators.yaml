title: Un classificateur
use: classification/formules.yaml
parameters:
  VP: {min: 20, max: 60}
  FP: {min: 3, max: 15}
  VN: {min: 150, max: 250}
  FN: {min: 40, max: 80}
statement: On compte << VP >> VP, << FP >> FP, << VN >> VN et << FN >> FN.
parts:
  precision: {ask: Quelle est la précision ?, answer: precision}
  rappel: {ask: Quel est le rappel ?, answer: rappel}
  specificite: {ask: Quelle est la spécificité ?, answer: specificite}
  accuracy: {ask: Quelle est l'accuracy ?, answer: accuracy}
  f1: {ask: Quel est le score $F_1$ ?, answer: f1}
