timeout:
  text: il faut trop de temps pour {task}
  hint: écrivez le résultat vous-même, ou utilisez une formule plus simple
failed:
  text: aucune méthode n'a été trouvée pour {task}
  hint: écrivez le résultat vous-même, ou utilisez une formule plus simple
long_coefficients:
  text: les coefficients sont trop longs pour {task}
  hint: limitez-les à {limit} chiffres une fois l'expression développée
high_degree:
  text: le degré est trop élevé pour {task}
  hint: ne dépassez pas le degré {limit}
unsupported_function:
  text: « {name} » ne se prête pas à ce calcul formel
  hint: écrivez le résultat vous-même
inexact_result:
  text: un résultat ne s'écrit pas exactement avec les fonctions usuelles
  hint: utilisez une formule plus simple, ou écrivez-le dans `answer`
differentiate:
  text: calculer cette dérivée
integrate:
  text: calculer cette intégrale
expand:
  text: développer cette expression
factor:
  text: factoriser cette expression
reduce_fraction:
  text: réduire cette fraction
complete_square:
  text: trouver la forme canonique
solve:
  text: résoudre cette équation
simplify:
  text: simplifier cette expression
limit:
  text: trouver cette limite
