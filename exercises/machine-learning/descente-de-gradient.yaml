title: Un pas de descente de gradient
subject: Apprentissage automatique
level: Supérieur
skills: [dériver, minimiser une fonction de coût]
variables: [u, v]
parameters:
  a: {min: 1, max: 3}
  b: {min: 2, max: 4}
  c: {one_of: [-2, -1, 1, 2]}
  d: {one_of: [-6, -4, -3, 3, 4, 6]}
  u0: {one_of: [-2, -1, 1, 2, 3], label: u_0}
  v0: {one_of: [-2, -1, 1, 2], label: v_0}
  eta: {one_of: [0.05, 0.1], label: \eta}
quantities:
  J: {is: a * u^2 + b * v^2 + c * u * v + d * u, label: 'J(u, v)'}
  Ju: {is: 'derivative(J, u)', label: '\frac{\partial J}{\partial u}(u, v)'}
  Jv: {is: 'derivative(J, v)', label: '\frac{\partial J}{\partial v}(u, v)'}
  g: {is: '[Ju(u=u0, v=v0), Jv(u=u0, v=v0)]', label: g}
  w0: {is: '[u0, v0]', label: w_0}
  w1:
    is: w0 - eta * g
    label: w_1
    mistakes:
      - {is: w0 + eta * g, why: On avance dans le sens opposé au gradient.}
      - {is: w0 - g, why: Le gradient est multiplié par le pas $\eta$.}
  u1: {is: 'w1[1]', label: u_1}
  v1: {is: 'w1[2]', label: v_1}
  départ: J(u=u0, v=v0)
require: ['g[1] != 0', 'g[2] != 0']
statement: |
  On minimise la fonction de coût $J(u, v) = << J >>$ par descente de gradient, avec le pas
  $\eta = << eta >>$, à partir du point $w_0 = (<< w0 >>)$.
parts:
  selon_u:
    kind: expression
    ask: Calculer $\frac{\partial J}{\partial u}(u, v)$.
    answer: Ju
    mistakes:
      - {is: 2 * a * u + d, why: 'Le terme en $uv$ dépend aussi de $u$ : on le dérive en tenant $v$ constant.'}
  selon_v: {kind: expression, ask: 'Calculer $\frac{\partial J}{\partial v}(u, v)$.', answer: Jv}
  gradient: {kind: vector, ask: En déduire le gradient $g$ de $J$ en $w_0$., answer: g}
  pas: {kind: vector, ask: Calculer le point $w_1$ atteint après une itération., answer: w1}
  coût:
    ask: Calculer le coût en $w_1$.
    answer: J(u=u1, v=v1)
    decimals: 2
    solution: Le coût a bien diminué, puisqu'il valait $<< départ >>$ en $w_0$.
