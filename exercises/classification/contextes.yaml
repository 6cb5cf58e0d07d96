# Le vocabulaire de chaque valeur du paramètre « contexte ». Tout est au masculin, pour les accords.
quantities:
  outil: >-
    "filtre antispam" if contexte == "spam"
    else "détecteur de fraude" if contexte == "fraude"
    else "système de contrôle qualité" if contexte == "defauts"
    else "modèle de dépistage" if contexte == "maladie"
    else "outil de modération"
  cas: >-
    "courriels" if contexte == "spam"
    else "paiements" if contexte == "fraude"
    else "composants" if contexte == "defauts"
    else "patients" if contexte == "maladie"
    else "commentaires"
  positifs: >-
    "indésirables" if contexte == "spam"
    else "frauduleux" if contexte == "fraude"
    else "défectueux" if contexte == "defauts"
    else "malades" if contexte == "maladie"
    else "injurieux"
  negatifs: >-
    "légitimes" if contexte == "spam"
    else "réguliers" if contexte == "fraude"
    else "conformes" if contexte == "defauts"
    else "sains" if contexte == "maladie"
    else "acceptables"
