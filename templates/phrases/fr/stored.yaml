kept: Note attribuée lors d'une correction précédente.
pending: Cette réponse attend l'enseignant depuis une correction précédente.
