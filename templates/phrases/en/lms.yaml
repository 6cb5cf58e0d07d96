how_to_type: Type a decimal number with a point, such as 12.5, with no comma, no fraction, no % sign and no unit.
no_value: If a value does not exist, type {number}.
earlier: The exercise's earlier questions, for reference
one_cell: Give only the value of the cell that has a question mark.
unit: "Answer in {unit}."
