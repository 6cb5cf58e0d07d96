"""Scanning sends no telemetry and opens no socket."""

import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

SCRIPT = """
import os, sys

def record_event(event, arguments):
    if event == "import" and arguments[0] in ("onnxruntime", "rapidocr"):
        print(arguments[0], os.environ.get("ORT_DISABLE_TELEMETRY"))
    elif event.startswith("socket."):
        print(event)

sys.addaudithook(record_event)
import grader.services.grading.scan_pipeline
from grader.scanning.recognition.ocr import _load_models
_load_models()
"""


@pytest.mark.skipif(not find_spec("onnxruntime"), reason="the extra `scan` is not installed")
def test_telemetry_is_disabled_before_onnxruntime_is_imported():
    environment = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"}
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment, text=True)
    assert output.splitlines() == ["onnxruntime 1"]
