# yaml-language-server: $schema=grader.schema.json
# Une feuille : les exercices d'un devoir, dans l'ordre.
title: Interrogation
instructions: Calculatrice autorisée.
out_of: 20

# Vos fichiers, sans « .yaml », ou des exercices fournis, dont « grader list » donne les noms.
exercises:
  - EXERCISE
