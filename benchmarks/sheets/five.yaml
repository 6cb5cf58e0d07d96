title: Cinq indicateurs
exercises: [indicators]
