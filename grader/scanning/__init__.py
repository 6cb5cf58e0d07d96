"""Transcription of scanned worksheets. It needs the `scan` extra, so callers import it lazily.

`page_loader` decodes the files, `registration` identifies and rectifies each page, and
`recognition` transcribes its fields. No module here has access to the answer key.
"""

import os

# onnxruntime sends telemetry unless this is set before its import. Child processes inherit it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
