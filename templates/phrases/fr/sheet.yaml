duration: "Durée : {duration}"
grade: Note
comment: Appréciation
unit: "Unité : {unit}"
