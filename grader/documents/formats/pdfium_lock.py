"""The lock that serializes calls to pdfium, which is not thread-safe."""

from threading import RLock

PDFIUM_LOCK = RLock()
