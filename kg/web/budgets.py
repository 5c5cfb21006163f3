"""Bounds the bytes that the bodies of all requests and answers hold together."""

import threading

ALL_BODIES = 50_000_000
"""Of the requests that are being worked on. Parsed, a body takes many times its size."""
ALL_ON_DISK = 2_000_000_000


class Budget:
    def __init__(self, size: int) -> None:
        self.size = self._free = size
        self._lock = threading.Lock()

    def take(self, size: int) -> bool:
        """Whether so many bytes were free."""
        with self._lock:
            if is_free := size <= self._free:
                self._free -= size
            return is_free

    def give_back(self, size: int) -> None:
        with self._lock:
            self._free += size


class Account(Budget):
    """One process's use of a budget, so that what it holds can be given back if it dies."""

    def __init__(self, whole: Budget) -> None:
        super().__init__(whole.size)
        self._whole = whole

    def take(self, size: int) -> bool:
        return self._whole.take(size) and super().take(size)

    def give_back(self, size: int) -> None:
        super().give_back(size)
        self._whole.give_back(size)

    def close(self) -> None:
        self.give_back(self.size - self._free)
