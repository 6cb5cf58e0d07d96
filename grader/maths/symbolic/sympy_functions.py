"""SymPy functions that need a correction."""

from typing import Any

import sympy

_EXTRA_DIGITS = 220


class erfcinv(sympy.erfcinv):  # type: ignore[misc]
    """SymPy's own has no numerical value. The extra digits are lost in 1 - x, for a tiny x."""

    def _eval_evalf(self, precision: int) -> Any:
        return sympy.erfinv(1 - self.args[0]).evalf(precision // 3 + _EXTRA_DIGITS)
