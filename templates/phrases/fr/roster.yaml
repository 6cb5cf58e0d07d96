name: Nom complet
id: Identifiant
email: Courriel
large_print: Gros caractères
role: Rôle
student: Élève
assessment: "{title} (sur {scale}, coefficient {coefficient})"
average: Moyenne sur {scale}
class_average: Moyenne de la classe
