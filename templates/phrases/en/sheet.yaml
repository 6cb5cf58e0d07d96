duration: "Time allowed: {duration}"
grade: Grade
comment: Comment
unit: "Unit: {unit}"
