or: or
and: and
always_true: This equality always holds.
never_true: This equality is impossible.
negative_square: A square is never negative.
two_roots: Δ > 0, so there are two roots.
one_root: Δ = 0, so there is one repeated root.
no_root: Δ < 0, so there is no real root.
zero_product: A product is zero when one of its factors is zero.
zero_quotient: A quotient is zero when its numerator is zero and its denominator is not.
positive_exponential: An exponential is never zero.
within_domain: Keep only the allowed values that satisfy the original equation.
derivative_constant: The derivative of a constant is zero.
derivative_sum: "Sum rule: differentiate term by term."
derivative_product: "Product rule: ({u}{v})′ = {u}′{v} + {u}{v}′."
derivative_quotient: "Quotient rule: ({u}/{v})′ = ({u}′{v} − {u}{v}′)/{v}²."
derivative_inverse: "Reciprocal rule: (1/{u})′ = −{u}′/{u}²."
derivative_power: "Chain rule: ({u}ⁿ)′ = {u}′ × n{u}ⁿ⁻¹."
derivative_exp: "Chain rule: (exp {u})′ = {u}′ × exp {u}."
derivative_ln: "Chain rule: (ln {u})′ = {u}′/{u}."
derivative_sqrt: "Chain rule: (√{u})′ = {u}′/(2√{u})."
derivative_sin: "Chain rule: (sin {u})′ = {u}′ × cos {u}."
derivative_cos: "Chain rule: (cos {u})′ = −{u}′ × sin {u}."
derivative_chain: "Chain rule: ({v}({u}))′ = {u}′ × {v}′({u})."
integration_by_parts: Integrate by parts.
partial_fractions: Split into partial fractions.
sorted_values: Sort the values in increasing order.
rank: "{share} × {size} = {position}, so take the value of rank {rank}."
count: Count the cases where {condition}.
selection: Keep only the cases where {condition}.
conjugate: Multiply by the conjugate of the denominator.
leading_terms: At infinity, only the terms of highest degree matter.
cluster: This point goes to cluster {index}.
growth_rates: This form is indeterminate; comparing growth rates settles it.
indeterminate: This form is indeterminate; rewriting the expression settles it.
reduce_rows: Row-reduce the matrix.
reduce_with_identity: Row-reduce the matrix augmented with the identity.
reduce_system: Row-reduce the augmented matrix of the system.
reduce_eigenspace: Subtract the eigenvalue from the diagonal, then row-reduce.
triangular_system: The system is triangular, so the unknowns follow one by one.
span: span
characteristic_polynomial: The eigenvalues are the roots of this polynomial.
conjugate_roots: "Δ < 0, so there are two conjugate complex roots."
geometric_sum: This is a sum of consecutive terms of a geometric sequence.
geometric_series: This is a geometric series, whose ratio is strictly between −1 and 1.
arithmetic_sum: This is a sum of consecutive terms of an arithmetic sequence.
partial_sums: The sum of the series is the limit of its partial sums.
telescoping_sum: The terms cancel in pairs.
periodic_solutions: k is any integer.
within_interval: Keep only the values in the interval.
combine_logarithms: Combine the logarithms.
no_exact_root: Find approximate values with a calculator.
common_factor: An indeterminate form, resolved by cancelling the common factor.
dominant_term: An indeterminate form, resolved by factoring out the dominant term.
conjugate_limit: An indeterminate form, resolved with the conjugate.
difference_quotient: An indeterminate form, resolved with the derivatives of the numerator and the denominator.
arithmetic_sequence: The sequence is arithmetic, with difference {difference}.
geometric_sequence: The sequence is geometric, with ratio {ratio}.
shifted_sequence: The sequence ({sequence}ₙ − c) is geometric, with ratio {ratio}.
