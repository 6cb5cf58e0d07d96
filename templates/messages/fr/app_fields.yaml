# The editor's label (`text`) and help (`hint`) for each key of an exercise file.
# An entry MODEL_KEY overrides KEY for that model and its subclasses.

# The exercise
title: Titre
subject: Thème
level: Niveau
skills: Compétences
language: Langue de l’exercice
statement:
  text: Énoncé
  hint: Placez le curseur, puis cliquez sur une valeur ou un symbole en haut.
parameters:
  text: Valeurs tirées au hasard
  hint: Chaque élève reçoit les siennes.
quantities:
  text: Grandeurs calculées
  hint: "Écrivez chaque formule une fois : le corrigé et la notation en découlent."
require:
  text: Conditions
  hint: "Un tirage qui ne les respecte pas est refait. Exemple : a > b"
variables:
  text: Variables
  hint: Les lettres qui restent des lettres, comme x.
sequences:
  text: Suites
  hint: Un premier terme nommé u(0), puis une relation nommée u(n+1).
figures:
  text: Figures
  hint: Chacune apparaît là où un texte insère son nom.
use: Fichiers de formules partagés
allow_coincidences:
  text: Autoriser les coïncidences
  hint: Garde les tirages où une erreur prévue donne la bonne réponse.
parts: Questions
format: Version du format de fichier

# Values
min: De
max: À
step: Par pas de
mean: Moyenne
deviation: Écart type
one_of: Valeurs possibles
LinkedParameters_one_of:
  text: Cas possibles
  hint: Un cas est tiré, avec toutes ses valeurs.
label: Étiquette
Parameter_label: Symbole dans le corrigé
Quantity_label: Symbole dans le corrigé
length:
  text: Liste de
  hint: valeurs, au lieu d’une
distinct: Sans répétition
sorted: Triée
is: Formule
within:
  text: Valeurs plausibles
  hint: Deux bornes. En dehors, une réponse n’est pas reportée dans la suite.
hidden:
  text: Masquée
  hint: Ne sert qu’au tirage et n’apparaît pas dans le corrigé.
mistakes: Erreurs prévues
Mistake_is: Formule erronée
why: Explication pour l’élève
credit:
  text: Part des points
  hint: De 0 à 1.

# Parts
kind: Type de réponse
ask: Question
answer: Réponse (formule)
TextPart_answer: Réponse attendue
EquationPart_answer:
  text: Équation
  hint: "Exemple : y = 2x + 1"
VectorPart_answer:
  text: Coordonnées
  hint: "Exemple : [a ; 2b]"
SetPart_answer:
  text: Éléments
  hint: "Exemple : [a ; -b]"
IntervalPart_answer:
  text: Condition à résoudre
  hint: "Exemple : 2x + 1 > 5"
FunctionTablePart_answer:
  text: Fonction
  hint: Le tableau s’en déduit.
TablePart_answer:
  text: Matrice ou liste
  hint: Une formule, à la place des cases.
points: Points
steps:
  text: Étapes du corrigé
  hint: Elles remplacent les étapes automatiques. La seule ligne false les supprime.
solution: Commentaire dans le corrigé
decimals: Décimales
significant:
  text: Chiffres significatifs
  hint: À la place des décimales.
tolerance:
  text: Tolérance
  hint: "Exemples : 0,01 ou 2 %"
percent: En pourcentage
form: Forme
base:
  text: Base
  hint: De 2 à 16.
modulo:
  text: Modulo
  hint: "Avec une forme exacte. Exemple : 2π"
unit:
  text: Unité
  hint: "Exemples : m/s, €"
may_be_undefined:
  text: Peut ne pas exister
  hint: Garde les tirages où la réponse n’est pas définie.
follow_through:
  text: Report d’erreur
  hint: Un calcul juste à partir d’une réponse fausse rapporte les points.
accept_if:
  text: Accepter toute réponse telle que
  hint: "La réponse de l’élève s’appelle response. Exemple : response > 2"
up_to_constant:
  text: À une constante près
  hint: Pour une primitive, écrivez sa variable.
arbitrary:
  text: Lettres arbitraires
  hint: Les constantes d’une solution générale, ou le paramètre d’une droite.
up_to_scale:
  text: À un facteur près
  hint: Tout multiple non nul est juste.
choices: Propositions
say: Texte
right:
  text: Juste si
  hint: oui, ou une condition comme a > b
pick: Cases à cocher
shuffle: Mélanger les propositions
show:
  text: Propositions par copie
  hint: Par défaut, toutes.
cells:
  text: Cases
  hint: Ligne par ligne.
CellModel_answer: À trouver
given: Donnée
columns: Titres des colonnes
rows: Titres des lignes
corner: Titre du coin
domain:
  text: Domaine d’étude
  hint: "Exemple : 0 ≤ x ≤ 10"
derivative_row: Signe de la dérivée
limits: Limites
accept: Autres réponses justes
keep_case: Distinguer les majuscules
model: Réponse modèle
rubric:
  text: Barème
  hint: Ses points totalisent ceux de la question.

# Figures
alt:
  text: Description
  hint: Pour qui ne voit pas la figure.
width: Largeur (cm)
table:
  text: Lignes
  hint: Le nom de chaque ligne est son titre.
vertical: En colonnes
plot: Courbes et séries
geometry: Objets
FigureModel_points: Points nommés
LayerModel_points: Nuage de points
x_title: Titre de l’axe des x
y_title: Titre de l’axe des y
x_range:
  text: Étendue des x
  hint: "Exemple : [-5 ; 5]"
y_range:
  text: Étendue des y
  hint: "Exemple : [-5 ; 5]"
grid: Quadrillage
axes: Axes
curve:
  text: Courbe
  hint: Une formule en x.
area: Aire sous une courbe
LayerModel_base: Autre courbe de l’aire
line: Ligne brisée
LayerModel_steps: Escalier
bars: Barres
histogram: Histogramme
box: Boîte à moustaches
point: Point
segment: Segment
line_through: Droite par deux points
ray: Demi-droite
vector: Vecteur
polygon: Polygone
circle: Centre d’un cercle
radius: Rayon
arc: Arc
angle: Angle
right_angle: Angle droit
text: Texte
x: Valeurs de x
by: Groupe de chaque point
edges: Bornes des classes
outliers: Valeurs aberrantes
from: De
to: À
from_open: Début exclu
to_open: Fin exclue
at: Position
marks: Traits de codage
dashed: En pointillés
shaded: Grisé
hollow: Point creux
tree: Branches
branches: Branches suivantes
event: Événement
probability: Probabilité
blank:
  text: À compléter
  hint: oui pour des pointillés, ou une lettre.
note: Note en bout de branche
repeat: Répétitions
number_line:
  text: Étendue
  hint: "Exemple : [-5 ; 5]"
subdivisions: Subdivisions
numbers: Nombres affichés
intervals: Intervalles
set: Ensemble à représenter
sign_table: Fonction
variation_table: Fonction
factors: Une ligne par facteur
image:
  text: Fichier de l’image
  hint: PNG ou JPEG.
labels: Textes sur l’image
align: Alignement

# The buttons that add to a key, and the headings of its items
add_parameters: Ajouter une valeur
add_quantities: Ajouter une grandeur
add_require: Ajouter une condition
add_parts: Ajouter une question
add_figures: Ajouter une figure
add_mistakes: Ajouter une erreur
add_choices: Ajouter une proposition
add_skills: Ajouter une compétence
add_rubric: Ajouter un critère
item_cells: Ligne
item_one_of: Cas
add_cells: Ajouter une ligne
add_cells_item: Ajouter une case

# Models
model_RangeParameter: Nombre entre deux bornes
model_OneOfParameter: Au choix dans une liste
model_NormalParameter: Loi normale
model_LinkedParameters: Valeurs liées
model_NumberPart: Nombre
model_ChoicePart: QCM
model_ExpressionPart: Expression
model_EquationPart: Équation
model_VectorPart: Point ou vecteur
model_TablePart: Tableau ou matrice
model_SetPart: Ensemble de solutions
model_IntervalPart: Intervalle
model_SignTablePart: Tableau de signes
model_VariationTablePart: Tableau de variations
model_TextPart: Mot ou texte court
model_OpenPart: Réponse rédigée
model_TableModel: Tableau de valeurs
model_PlotModel: Graphique
model_GeometryModel: Figure géométrique
model_TreeModel: Arbre de probabilités
model_NumberLineModel: Droite graduée
model_SignTableModel: Tableau de signes
model_VariationTableModel: Tableau de variations
model_ImageModel: Image

# Options
option_true: Oui
option_false: Non
option_fr: Français
option_en: Anglais
option_one: Une seule
option_many: Plusieurs
option_decimal: Décimale
option_fraction: Fraction
option_exact: Valeur exacte
option_duration: Durée
option_exponential: Exponentielle
option_trigonometric: Trigonométrique
option_expanded: Développée
option_factored: Factorisée
option_simplified: Simplifiée
option_scientific: Scientifique
option_canonical: Canonique
option_solved: Réduite, comme y = …
option_percent: Pourcentage
option_expression: Expression
option_sign: Signe
option_left: À gauche
option_center: Au centre
option_right: À droite
option_real: Réel
option_positive: Strictement positif
option_nonnegative: Positif ou nul
option_negative: Strictement négatif
option_integer: Entier relatif
option_natural: Entier naturel
option_positive_integer: Entier non nul positif
