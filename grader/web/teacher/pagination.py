"""Selecting one page of a long list."""

from collections.abc import Sequence
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from starlette.requests import Request

T = TypeVar("T")


class ListPage(NamedTuple, Generic[T]):
    """The `rows` of page `number`, which starts at 1."""

    rows: Sequence[T]
    number: int
    page_count: int


def select_page(request: Request, rows: Sequence[T], page_size: int = 200) -> ListPage[T]:
    """Return the page of `rows` that the query parameter `page` selects, or the nearest one."""
    page_count = max(1, ceil(len(rows) / page_size))
    number = min(max(1, int(request.query_params.get("page", 1))), page_count)
    return ListPage(rows[(number - 1) * page_size : number * page_size], number, page_count)
