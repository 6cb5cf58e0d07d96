# The factor and the solution are drawn first, so that every result is a whole number.
title: Solving a system by Cholesky's method
language: en
subject: Mathématiques
level: Supérieur
skills: [factorise a matrix, solve a linear system, compute a determinant]
parameters:
  pivots: {min: 1, max: 5, length: 3, distinct: true}
  lower: {min: -5, max: 5, length: 3, distinct: true}
  solution: {min: -3, max: 3, length: 3, distinct: true}
quantities:
  F:
    is: matrix([[pivots[1], 0, 0], [lower[1], pivots[2], 0], [lower[2], lower[3], pivots[3]]])
    hidden: true
  A: F * transpose(F)
  b: A * matrix(solution)
  L:
    is: cholesky(A)
    mistakes:
      - {is: transpose(cholesky(A)), why: That is $L^T$. The factor $L$ is lower triangular., credit: 0.5}
  y: solve_system(L, b)
  x:
    is: solve_system(transpose(L), y)
    mistakes:
      - {is: 'solve_system(L, y)', why: 'The second system is $L^T x = y$, with the transpose.'}
require: [count(lower == 0) == 0]
statement: |
  The matrix $A$ is symmetric and positive definite. We want to solve $Ax = b$, where
  $$A = << A >>, \qquad b = << b >>.$$
parts:
  factor:
    kind: table
    ask: Find the lower triangular matrix $L$, with a positive diagonal, such that $A = LL^T$. Write its zeros too.
    answer: L
    decimals: 0
    points: 3
  determinant:
    ask: Deduce $\det A$.
    answer: det(L)^2
    decimals: 0
    mistakes:
      - {is: det(L), why: 'That is $\det L$, and $\det A = \det L \times \det L^T$.'}
  forward: {kind: vector, ask: Solve $Ly = b$., answer: y}
  backward: {kind: vector, ask: Deduce the solution $x$ of $Ax = b$., answer: x}
