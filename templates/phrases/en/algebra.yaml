hint_equation: An equation.
hint_solved: In the form {name} = …
hint_vector: Separate the components with “;”.
hint_exact: Give exact values.
hint_names: Separate the names with “;”. If there are none, write “none”.
any_equation: "Accepted: this equation multiplied by any non-zero number, with its terms on either side."
any_multiple: "Accepted: any non-zero multiple."
example: This is one example. Any answer that has the property is right.

not_equation: The expression is right, but an equation was asked for.
not_solved: The equation is right, but not in the form asked for.
not_exact: This is an approximation, and exact values were asked for.
some_components: Each component counts for an equal share, and some are not right.
length: This answer should have {detail} components.
lacks_property: This answer does not have the property asked for.
review_property: Whether this answer has the property could not be decided for certain.
