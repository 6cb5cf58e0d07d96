"""Every function that a teacher's formula may call."""

from grader.maths.evaluation.arithmetic import REAL_FUNCTIONS
from grader.maths.functions import (
    calculus,
    closures,
    complex_numbers,
    data_analysis,
    distributions,
    elementary,
    linear_algebra,
    probability,
    sets,
    statistics,
)

FUNCTIONS: dict[str, elementary.Function] = {
    **REAL_FUNCTIONS,
    **statistics.FUNCTIONS,
    **probability.FUNCTIONS,
    **distributions.FUNCTIONS,
    **data_analysis.FUNCTIONS,
    **closures.FUNCTIONS,
    **calculus.FUNCTIONS,
    **complex_numbers.FUNCTIONS,
    **linear_algebra.FUNCTIONS,
    **sets.FUNCTIONS,
}
