usage: "Utilisation : {synopsis}"
arguments_heading: Arguments
options_heading: Options
commands_heading: Commandes
with_default: "{description} [par défaut : {default}]"
required_option: "{description} [obligatoire]"
grader: Des nombres différents pour chaque élève, des corrigés détaillés et des notes justes.

any_help: Afficher cette aide.
any_dir: Le dossier créé par `grader build`.
any_sheet: Le fichier d’une feuille, ou le nom d’une feuille fournie.
any_exercise: Le fichier d’un exercice, ou le nom d’un exercice fourni.
any_copy: Le code d’une copie, ou son élève.
any_student: Un identifiant, un courriel ou un nom.
any_label: Une question, comme 1a.
any_comment: Votre motif.
any_undo: Revenir sur cette décision.

app: Tout faire dans le navigateur, des exercices aux copies rendues.
app_workspace: Le dossier de vos exercices, classes et évaluations ; par défaut, le dossier courant.
app_desktop_icon: Mettre aussi sur le bureau une icône qui ouvre ce dossier dans grader.
app_port: Par défaut, un port libre.
demo: Créer et corriger le devoir d’une classe fictive.
build: Créer un sujet par élève, et les corrigés.
build_roster: La liste de la classe, avec une ligne par élève.
build_copies: Des copies sans nom ; avec une liste, des copies de secours.
build_seed: La même graine tire les mêmes copies.
build_format: Un ou plusieurs parmi pdf,html,tex. Les trois par défaut.
build_out: Le dossier à écrire ; par défaut, build/FEUILLE.
build_versions: Des sujets à photocopier, au lieu d’un sujet par élève.
build_separate: Ajouter un PDF par élève et une liste de publipostage.
build_templates: Un dossier de modèles de page personnels.
build_manual_points: Quand le barème change, vos notes manuelles gardent leur proportion (scale) ou leurs points (keep).
build_renamed: Le nouveau nom d’un élève qui a rendu sa copie.
grade: Enregistrer les réponses, corriger et écrire les résultats.
grade_answers: Des tableaux, des fichiers de réponses, ou des dossiers et des zips qui en contiennent.
grade_json: Afficher toutes les notes en JSON.
grade_feedback: Écrire les copies corrigées même au-delà de 500 élèves.
override: Noter vous-même une question d’une copie.
override_points: Par exemple 1 ou 0,5.
override_comment: Votre motif, que l’élève lira sur sa copie corrigée.
cancel: Retirer une question du calcul des notes.
cancel_copy: Seulement pour cette copie ou cet élève.
excuse: Dispenser un élève, qui n’aura pas de note.
withdraw: Écarter les réponses enregistrées par erreur sur une copie.
assign: Attribuer à un élève une copie de secours ou échangée.
accept: Après une mise à jour, accepter les notes qui diffèrent.
accept_copy: Seulement pour cette copie ou cet élève.
explain: Expliquer les notes d’une copie.
similar: Repérer les réponses fausses qui sont justes sur une autre copie.
retake: Redonner à chacun les exercices manqués, avec d’autres valeurs.
retake_out: Le dossier où écrire le rattrapage.
serve: Faire répondre en ligne, et corriger dans le navigateur.
serve_dir: Le dossier créé par `grader build` ; avec --practice, une feuille.
serve_port: Le port d’écoute.
serve_classroom: Autoriser les autres appareils de ce réseau à se connecter.
serve_url: L’adresse publique, derrière un proxy HTTPS.
serve_practice: De nouveaux nombres, corrigés aussitôt ; rien n’est enregistré.
release: Clore un devoir, rendre les copies et ouvrir l’entraînement.
release_undo: Rendre le devoir de nouveau secret.
export: Exporter une feuille vers Moodle, Canvas ou un lecteur QTI.
export_to: moodle, qti ou canvas.
export_variants: Pour chaque exercice.
export_seed: La même graine tire les mêmes variantes.
export_out: Le fichier à écrire ; par défaut, dans build.
scan: Lire et corriger les réponses des copies numérisées.
scan_scans: Des fichiers PDF, PNG, JPEG ou TIFF, ou des dossiers qui en contiennent.
scan_copy: "Pour une page au code abîmé : sa copie."
scan_page: Et son numéro de page.
solve: Afficher l’énoncé d’un exercice et son corrigé détaillé.
solve_values: Par exemple VP=60 ; le reste est tiré au sort.
solve_seed: Une autre graine tire d’autres valeurs.
new: Créer un exercice de départ et sa feuille, à modifier.
new_name: Le nom de l’exercice, sans .yaml.
new_language: La langue de l’exercice.
preview: Afficher un exercice dans le navigateur pendant son écriture.
preview_port: Par défaut, un port libre.
check: Chercher les erreurs dans des fichiers d’exercices.
check_paths: Des exercices, des feuilles, des fichiers de formules ou des dossiers.
check_variants: Par défaut 1 000, ou autant que possible en quelques secondes.
schema: Afficher le schéma JSON qui guide les éditeurs de texte.
list: Chercher parmi les exercices et les feuilles de ce dossier et ceux fournis.
list_word: Des mots du nom, du titre, du thème, du niveau ou des compétences.
list_subject: Seulement ce thème, par exemple probabilités.
list_level: Seulement ce niveau, par exemple seconde.
