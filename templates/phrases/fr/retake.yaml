title_prefix: "Rattrapage : "
