hint_set: As an interval or a union of intervals.
hint_signs: Complete the sign table.
hint_variations: Complete the variation table, with the extrema.
hint_limits: Complete the variation table, with the extrema and the limits.
usage: Start with the first row, including both ends (inf for ∞). Columns appear as you go.
below: in the table below
sign: sign
or: or
no_root: The discriminant is negative, so the quadratic has no real root.
reversed: Dividing by a negative number reverses the inequality.

wrong_brackets: The endpoints are right, but one of them is wrongly included or excluded.
closed_infinity: An interval is always open at infinity.
not_exact: The endpoints are approximate, but their exact values were asked for.
wrong_points: The first row of the table is not entirely right.
wrong_signs: The row of signs is not entirely right.
wrong_arrows: The arrows are not all right.
wrong_values: The values at the ends of the arrows are incomplete, or not all right.

cell_point: Value {number} of the first row
cell_mark: Zero or double bar under value {number}
cell_sign: Sign after value {number}
cell_arrow: Arrow after value {number}
cell_value: Function value or limit under value {number}
cell_right_limit: Limit from the right under value {number}

alt_sign_table: Sign table.
alt_variation_table: Variation table.
alt_row: "{heading}: {clauses}."
alt_point: "{state} at {point}"
alt_gap: "{state} from {start} to {end}"
alt_limits: limit {limits}
alt_positive: positive
alt_negative: negative
alt_zero: zero
alt_undefined: undefined
alt_increasing: increasing
alt_decreasing: decreasing
