title: Choix
exercises: [options]
