name: Full name
id: Student ID
email: Email
large_print: Large print
role: Role
student: Student
assessment: "{title} (out of {scale}, coefficient {coefficient})"
average: Average out of {scale}
class_average: Class average
