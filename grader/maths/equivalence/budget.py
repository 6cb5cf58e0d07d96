"""The work allowed for one answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from msgspec import Struct

from grader.errors import InputError, LimitExceededError

MAX_WORK = 300_000
MAX_ANSWER_WORK = 50_000
MAX_STUDENT_SYMPY_CALLS = 400_000


class BudgetExceededError(Exception):
    """The work allowed for one answer is spent."""


class Budget(Struct):
    """A count of work, in units of about a microsecond. Unlike a clock, it gives the same verdict
    on every machine."""

    remaining: float = MAX_WORK

    def spend(self, work: float) -> None:
        self.remaining -= work
        if self.remaining < 0:
            raise BudgetExceededError


SYMPY_BUDGET: ContextVar[Budget | None] = ContextVar("SYMPY_BUDGET", default=None)
"""The function calls left to all the SymPy tasks of the current block, if it has a limit."""


def is_work_limit_error(error: InputError) -> bool:
    """Return whether `error` stopped a calculation whose result may be an ordinary value. An
    overflow does not, since no answer can equal its result."""
    return isinstance(error, LimitExceededError) and error.code != "value.overflow"


@contextmanager
def limit_student_work() -> Iterator[None]:
    """Share `MAX_STUDENT_SYMPY_CALLS` among the tasks that evaluate a formula on a student's
    values."""
    token = SYMPY_BUDGET.set(SYMPY_BUDGET.get() or Budget(MAX_STUDENT_SYMPY_CALLS))
    try:
        yield
    finally:
        SYMPY_BUDGET.reset(token)
