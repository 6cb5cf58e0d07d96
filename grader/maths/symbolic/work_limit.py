"""A bound on the work that SymPy may do for one task."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import CO_GENERATOR
from time import thread_time
from types import FrameType

from sympy.polys.polyerrors import BasePolynomialError

from grader.errors import InputError, LimitExceededError
from grader.maths.equivalence.budget import SYMPY_BUDGET
from grader.maths.symbolic.size_guards import SIZE_GUARDS
from grader.messages import Message

MAX_CALLS = 1_500_000
MAX_CPU_SECONDS = 6
_CPU_SECONDS_PER_CALL = 10e-6
_CALLS_PER_CLOCK_CHECK = 128


class _SymPyInterrupt(BaseException):
    """Carries a LimitExceededError through SymPy, which catches `Exception` in places."""


@contextmanager
def limit_work(task: Message, max_calls: int = MAX_CALLS) -> Iterator[Callable[[], int]]:
    """Raise LimitExceededError after `max_calls` function calls, or before a call that
    `SIZE_GUARDS` rejects. Yield a function that returns the number of calls so far.

    Unlike a clock or a signal, a count works in any thread and on any system, and does not depend
    on the machine's load. `MAX_CPU_SECONDS` only stops a few slow calls on very long numbers: each
    call extends it by several times the cost of an ordinary one, as a margin for a slow machine.
    """
    if shared_budget := SYMPY_BUDGET.get():
        max_calls = min(max_calls, int(shared_budget.remaining))
    remaining, deadline = max_calls, thread_time() + MAX_CPU_SECONDS
    timeout_error = LimitExceededError("task.timeout", task=task)

    def trace_call(frame: FrameType, _event: str, _argument: object) -> None:
        nonlocal remaining
        remaining -= 1
        code = frame.f_code
        if code.co_name in SIZE_GUARDS:
            arguments = (frame.f_locals[name] for name in code.co_varnames[: code.co_argcount])
            if error := SIZE_GUARDS[code.co_name](*arguments):
                raise _SymPyInterrupt(error)
        is_late = not remaining % _CALLS_PER_CLOCK_CHECK and (
            thread_time() > deadline + (max_calls - remaining) * _CPU_SECONDS_PER_CALL
        )
        # Python drops an exception raised in a generator that it is closing.
        if (remaining < 0 or is_late) and not code.co_flags & CO_GENERATOR:
            raise _SymPyInterrupt(timeout_error)

    previous_trace = sys.gettrace()
    sys.settrace(trace_call)
    try:
        yield lambda: max_calls - remaining
    except _SymPyInterrupt as interrupt:
        raise interrupt.args[0] from None
    except RecursionError:
        raise timeout_error from None
    except (NotImplementedError, ArithmeticError, ValueError, TypeError, BasePolynomialError):
        raise InputError("task.failed", task=task) from None
    finally:
        sys.settrace(previous_trace)
        if shared_budget:
            shared_budget.remaining -= max_calls - remaining
