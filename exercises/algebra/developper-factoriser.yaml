# Une expression juste, mais qui n'est pas sous la forme demandée, ne rapporte pas tous les points.
# Recopier l'énoncé ne rapporte rien, car A et B figurent parmi les erreurs.
title: Développer et factoriser
subject: Mathématiques
level: Seconde
skills: [développer, factoriser]
variables: [x]
parameters:
  a: {min: 2, max: 5}
  b: {min: 1, max: 9}
  c: {min: 2, max: 7}
  d: {min: 1, max: 9}
require: ['gcd(c, d) == 1', a != c]
quantities:
  A: (a * x - b)^2
  B: expand((c * x - d) * (c * x + d))
statement: On pose $A = << A >>$ et $B = << B >>$.
parts:
  développer:
    kind: expression
    ask: Développer et réduire $A$.
    answer: expand(A)
    form: expanded
    mistakes:
      - {is: A, why: C'est l'expression de l'énoncé. Il reste à la développer.}
      - {is: a^2 * x^2 + b^2, why: 'Il manque le double produit : $(u - v)^2 = u^2 - 2uv + v^2$.'}
      - {is: a^2 * x^2 - b^2, why: 'C''est le développement de $(u - v)(u + v)$, et non celui de $(u - v)^2$.'}
      - {is: a * x^2 - 2 * a * b * x + b^2, why: Le carré porte aussi sur le coefficient de $x$.}
  factoriser:
    kind: expression
    ask: Factoriser $B$.
    answer: factor(B)
    form: factored
    mistakes:
      - {is: B, why: C'est l'expression de l'énoncé. Il reste à la factoriser.}
      - {is: (c * x - d)^2, why: Ce carré aurait un double produit. Ici on reconnaît $u^2 - v^2 = (u - v)(u + v)$.}
