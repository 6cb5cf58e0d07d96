"""Assertions shared by the tests of the answer kinds."""

from contextlib import contextmanager

from tests.helpers import raises_error


@contextmanager
def raises_rejection(code):
    """Expect that no variant can be drawn, because a part is rejected with `code`."""
    with raises_error("rejection.no_variant") as raised:
        yield
    assert raised.value.parameters["reason"].parameters["cause"].code == code
