file_valid: "{file} : aucune erreur"
variants_valid:
  one: "{file} : aucune erreur sur {count} variante"
  other: "{file} : aucune erreur sur {count} variantes distinctes"
exhausted: "{summary} (impossible d’en tirer davantage)"
rejections:
  one: "{count} tirage écarté sur {draw_count} : {reason}"
  other: "{count} tirages écartés sur {draw_count} : {reason}"
answer_count:
  one: "{count} réponse"
  other: "{count} réponses"
answer_range: "{count} réponses, de {lowest} à {highest}, médiane {median}"
distribution: "{answers} ; répondre toujours « {guess:.40} » rapporte {percent} %"
all_valid: "{file_count} fichiers vérifiés, aucun ne contient d’erreur"
some_invalid:
  one: "{file_count} fichiers vérifiés, dont {count} contient des erreurs"
  other: "{file_count} fichiers vérifiés, dont {count} contiennent des erreurs"
