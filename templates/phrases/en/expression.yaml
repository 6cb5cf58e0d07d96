hint_any: An exact expression.
hint_expanded: Expanded, with like terms collected.
hint_factored: Fully factorised.
hint_fraction: A single fraction, in lowest terms.
hint_canonical: With the square completed.
any_constant: "Accepted: with any constant added."

not_expanded: The expression is right, but not expanded with like terms collected.
not_factored: The expression is right, but not fully factorised.
not_fraction: The expression is right, but not a single fraction in lowest terms.
not_canonical: The expression is right, but the square is not completed.
copied: This is the expression of the question, copied without being rewritten.
review_narrower: This expression is not defined everywhere that the expected answer is.
review_undecided: This expression could not be compared with the expected answer for certain.
hint_simplified: Simplified.
not_simplified: The expression is right, but it can still be simplified.
