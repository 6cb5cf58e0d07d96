# Lire des effectifs sur un diagramme, puis calculer une fréquence et une moyenne pondérée.
title: Lire un diagramme en bâtons
subject: Statistique
level: Seconde
skills: [lire un graphique, calculer une moyenne]
parameters:
  contexte:
    one_of:
      - {individus: élèves, caractère: livres lus}
      - {individus: matchs, caractère: buts marqués}
  effectifs: {min: 1, max: 6, length: 5}
  k: {min: 2, max: 3}
quantities:
  valeurs: sequence(0, 4)
  total: {is: sum(effectifs), label: N}
  concernés: sum(select(effectifs, valeurs >= k))
figures:
  diagramme:
    alt: "Effectifs des valeurs 0 à 4 : << effectifs >>."
    x_title: Nombre de << caractère >>
    y_title: Effectif
    plot: {x: valeurs, bars: effectifs}
statement: |
  Ce diagramme répartit des << individus >> selon le nombre de << caractère >>.

  << diagramme >>
parts:
  total: {ask: Déterminer l'effectif total., answer: total, decimals: 0}
  fréquence:
    ask: Quel pourcentage des << individus >> comptent au moins << k >> << caractère >> ?
    answer: concernés / total
    percent: true
    mistakes:
      - {is: 'sum(select(effectifs, valeurs > k)) / total', why: « Au moins << k >> » comprend la valeur << k >>.}
  moyenne:
    ask: Calculer le nombre moyen de << caractère >>.
    answer: sum(valeurs * effectifs) / total
    decimals: 2
    points: 2
    mistakes:
      - {is: mean(valeurs), why: Chaque valeur compte autant de fois que l'indique son effectif.}
      - {is: mean(effectifs), why: 'C''est la hauteur moyenne des bâtons, et non la moyenne des valeurs.'}
