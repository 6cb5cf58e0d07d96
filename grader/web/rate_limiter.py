"""A token bucket rate limiter."""

import time


class RateLimiter:
    """One bucket per key. The key is a copy's token, never an IP address, which a class may share.

    A bucket holds up to `capacity` requests, and regains `refill_rate` of them per second.
    """

    def __init__(self, capacity: int, refill_rate: float) -> None:
        self._capacity, self._refill_rate = capacity, refill_rate
        self._buckets: dict[str, tuple[float, float]] = {}

    def try_acquire(self, key: str) -> bool:
        """Take one request from the bucket of `key`, and return False if it has none left."""
        if self._get_level(key) < 1:
            return False
        self.charge_cost(key, 1)
        return True

    def charge_cost(self, key: str, cost: float) -> None:
        """Take `cost` requests from the bucket of `key`, whose level may become negative."""
        self._buckets[key] = self._get_level(key) - cost, time.monotonic()

    def _get_level(self, key: str) -> float:
        now = time.monotonic()
        level, update_time = self._buckets.get(key, (self._capacity, now))
        return min(self._capacity, level + (now - update_time) * self._refill_rate)
