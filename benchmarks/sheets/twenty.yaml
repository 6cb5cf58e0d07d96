title: Vingt questions
exercises: [classification/bilan, classification/bilan, classification/comparer-modeles, classification/toujours-negatif]
