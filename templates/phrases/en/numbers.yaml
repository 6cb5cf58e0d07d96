hint_exact: Give the exact value.
hint_exponential: In exponential form.
hint_trigonometric: In trigonometric form.
hint_base: In base {base}.
hint_seconds: In hours, minutes and seconds, to the nearest second.
hint_minutes: In hours and minutes, to the nearest minute.
hint_signs: Write each sign as +, − or 0.
not_exact: This is an approximation, and the exact value was asked for.
not_duration: The right duration, but hours, minutes and seconds were asked for.
not_algebraic: The right value, but the form a + bi was asked for.
not_exponential: The right value, but the exponential form was asked for.
not_trigonometric: The right value, but the trigonometric form was asked for.
invalid_digit: This has a digit that does not exist in base {detail}.
hint_simplified: Give the exact value, simplified.
hint_factored: As a product of primes.
not_simplified: The right value, but it can still be simplified.
not_factored: The right value, but not every factor is prime.
