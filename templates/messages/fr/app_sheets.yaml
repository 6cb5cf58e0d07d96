# Library
search: "Chercher un mot : fraction, dérivée, probabilité…"
facet_subject: Thème
facet_level: Niveau
facet_skill: Compétence
facet_language: Langue
facet_origin: Origine
origin_own: Mes exercices
origin_bank: La banque
language_fr: français
language_en: anglais
exercise_count:
  text:
    one: "{count} exercice"
    other: "{count} exercices"
points:
  text:
    one: "{points} point"
    other: "{points} points"
no_match: Aucun exercice ne correspond à cette recherche.
clear_search: Voir tous les exercices
new_exercise: Nouvel exercice
own: Mon exercice
add: Ajouter
on_sheet: Dans la feuille
show_all: Tout voir
key: Corrigé
other_numbers: Autres nombres
edit: Modifier
copy_and_edit: Copier et modifier
fix_in_editor: Corriger cet exercice dans l’éditeur
current_sheet: Feuille en cours
empty_basket: Cliquez sur « Ajouter » pour chaque exercice voulu. La feuille s’enregistre au fur et à mesure.
open_sheet: Voir la feuille
name_hidden:
  text: un fichier voisin de la feuille porte déjà le nom {name}
  hint: utilisez « Copier et modifier », puis ajoutez la copie
too_many_exercises:
  text: une feuille compte au plus {maximum} exercices
  hint: commencez une autre feuille

# List of sheets
new_sheet: Nouvelle feuille
default_title: Feuille du {at:%d/%m/%Y}
title_of_copy: "{title} (copie)"
duplicate: Dupliquer
modified: Modifiée le {time}
no_sheets: Vous n’avez pas encore de feuille. Créez-en une, ou copiez une feuille toute prête ci-dessous.
bundled_sheets: Feuilles toutes prêtes
deleted: la feuille « {title} » a été supprimée

# Composer
give: Donner à une classe
add_exercises: Ajouter des exercices
drag: Faire glisser pour déplacer
move_up: "Monter : {title}"
move_down: "Descendre : {title}"
remove: "Retirer : {title}"
removed: l’exercice a été retiré de la feuille
points_of: "Points : {title}"
points_unit: pts
points_each: pts chacun
pick: Tirer
pick_among: sur {count} par élève
merge: Tirer au sort avec le suivant
split: Les donner tous
layout: Mise en page
layout_standard: Standard
layout_standard_help: cadres de réponse et place pour les calculs
layout_compact: Compacte
layout_compact_help: cadres de réponse seuls, moins de pages
layout_statement: Énoncé seul
layout_statement_help: réponses sur copie ou en ligne ; ne se scanne pas
header: En-tête et note
field_title: Titre
field_instructions: Consignes
field_school: Établissement
field_class: Classe
field_date: Date
field_duration: Durée
field_out_of: Note sur
field_round_to: Note arrondie à
default_step: "0,01"
field_grade_box: Cadre pour la note et l’appréciation
preview: Aperçu
page: Page {number}
page_count:
  text:
    one: "Aperçu : {count} page"
    other: "Aperçu : {count} pages"
other_copy: Autre copie
saved: Enregistré
no_exercises: Les pages s’affichent ici dès que la feuille a un exercice.
title_required: la feuille a besoin d’un titre
copy_first:
  text: une feuille toute prête ne peut pas être modifiée
  hint: utilisez « Copier et modifier »
order_changed:
  text: la liste des exercices a changé entre-temps
  hint: vérifiez-la, puis recommencez

# Exports
export: Exporter vers une plateforme
platform_moodle: Moodle
platform_canvas: Canvas
platform_qti: QTI
exporting: Export de la feuille
exported: l’export est prêt
export_title: Export vers {platform}
back_to_sheet: Retour à la feuille
download: Télécharger
export_summary: Le fichier {name} contient jusqu’à {count} variantes de chaque exercice.
import_moodle: Dans Moodle, importez-le dans la banque de questions au format « XML Moodle ».
import_canvas: Dans Canvas, importez-le comme contenu de cours de type « Fichier QTI .zip ».
import_qti: Importez-le dans votre plateforme comme paquet QTI 2.1.
limitations: Ce que la plateforme fera autrement
edit_source: Modifier le texte source de la feuille
source: Texte source
source_help: Corrigez la ligne indiquée, puis enregistrez. Si l’erreur est dans un exercice, corrigez-le depuis « Exercices ».
source_saved: la feuille est enregistrée
