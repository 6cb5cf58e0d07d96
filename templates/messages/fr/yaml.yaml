tab_indent:
  text: cette ligne est décalée avec une tabulation
  hint: décalez-la avec des espaces ordinaires
non_breaking_indent:
  text: cette ligne est décalée avec une espace insécable
  hint: décalez-la avec des espaces ordinaires
bad_indent:
  text: cette ligne n’est alignée sur aucune des précédentes
  hint: "alignez les clés d’un même niveau, et décalez les lignes d’un texte sous sa `clé: |`"
colon_in_continuation:
  text: cette ligne contient un deux-points, mais elle est lue comme la suite du texte précédent
  hint: "alignez-la sur les autres clés, ou commencez un texte de plusieurs lignes par `clé: |`"
no_space_after_colon:
  text: "il manque une espace après le deux-points de « {key}: »"
  hint: ajoutez-en une
non_breaking_after_colon:
  text: "« {key}: » est suivi d’une espace insécable"
  hint: remplacez-la par une espace ordinaire
non_breaking_beside_key:
  text: il y a une espace insécable à côté de « {key} »
  hint: retapez les espaces de cette ligne
control_character:
  text: cette ligne contient un caractère de contrôle invisible
  hint: retapez-la

backslash_in_double_quotes:
  text: entre guillemets doubles, une barre oblique inverse (\) disparaît
  hint: mettez les textes qui contiennent du LaTeX entre apostrophes ('…'), et doublez chaque ' à l’intérieur
unclosed_quote:
  text: une apostrophe ou un guillemet ouvre ici un texte qui n’est jamais refermé
  hint: refermez-le
apostrophe_in_quotes:
  text: une apostrophe referme trop tôt ce texte entre apostrophes
  hint: doublez-la, comme dans 'l''eau'
special_first_character:
  text: un texte commence par {character}, qui est un caractère spécial en YAML
  hint: mettez tout le texte entre apostrophes ('…'), et doublez chaque ' à l’intérieur
colon_in_text:
  text: le deux-points de ce texte est pris pour la fin d’une clé
  hint: mettez tout le texte entre apostrophes ('…'), et doublez chaque ' à l’intérieur
comment_cuts_text:
  text: "« # » ouvre un commentaire, si bien que le texte perd « #{comment:.40} »"
  hint: "mettez le texte entre apostrophes ('…'), ou deux espaces avant le # d’un vrai commentaire"

unclosed_bracket:
  text: une accolade {{ ou un crochet [ s’ouvre ici sans être bien refermé
  hint: refermez-le et, dans des {{ }}, mettez entre apostrophes ('…') tout texte ou formule qui contient une virgule
character_in_braces:
  text: dans des {{ }}, un texte sans apostrophes ne peut pas contenir {character}
  hint: mettez tout le texte entre apostrophes ('…'), et doublez chaque ' à l’intérieur
key_without_value:
  text: « {key} » se retrouve seul, sans valeur, comme lorsqu’une virgule coupe un texte
  hint: dans des {{ }}, mettez entre apostrophes ('…') tout texte ou formule qui contient une virgule
decimal_comma:
  text: la virgule de {number} coupe ce nombre en deux
  hint: écrivez les décimaux avec un point, comme {corrected}
decimal_commas:
  text: les virgules de {numbers} coupent chaque nombre en deux
  hint: écrivez les décimaux avec un point, comme 0.5

invalid:
  text: cette ligne est illisible
  hint: "écrivez-la sous la forme `clé: valeur`, avec tout le texte entre apostrophes ('…') et chaque ' doublée à l’intérieur"
duplicate_key:
  text: la clé « {key} » figure deux fois
  hint: renommez ou supprimez l’une des deux
second_document:
  text: le fichier contient un second document
  hint: supprimez la ligne `---`
no_keys:
  text: le fichier ne contient aucune clé
  hint: "écrivez des lignes comme `title: Mon titre`, avec une espace ordinaire après le deux-points"
too_deep:
  text: le fichier a plus de {limit} niveaux imbriqués
  hint: simplifiez-le
too_many_items:
  text: le fichier contient plus de {limit} éléments
  hint: découpez-le en fichiers plus petits
