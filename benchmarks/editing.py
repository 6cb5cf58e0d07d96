"""The server's time from a keystroke in the editor to its preview, over HTTP."""

import time
from pathlib import Path
from statistics import median
from threading import Thread

import httpx

from benchmarks.measurement import print_result
from grader.services.authoring.library import list_entries
from grader.services.workspace.paths import Workspace
from grader.web.server import create_listener, create_server, get_url
from grader.web.teacher.application import WorkspaceApplication

KEYSTROKE_COUNT = 5
GOAL_SECONDS = 0.15


def measure_keystroke(client: httpx.Client, name: str, source: str) -> float:
    """Return the median seconds that an edit of the title and the new preview take together."""
    durations = []
    for index in range(KEYSTROKE_COUNT):
        start = time.perf_counter()
        edit = {"action": "set", "path": ["title"], "value": f"Title {index}"}
        edited = client.post("edit", json={"source": source, "edit": edit}).json()["source"]
        preview = client.post("preview", json={"name": name, "source": edited}).json()
        durations.append(time.perf_counter() - start)
        assert preview["paper"], preview
    return median(durations)


def main(directory: Path) -> None:
    application, listener = WorkspaceApplication(Workspace(directory)), create_listener(0)
    server, url = create_server(application), f"{get_url(listener)}teacher/editor"
    Thread(target=server.run, args=([listener],), daemon=True).start()
    sources = {
        entry.name: entry.path.read_text("utf-8") for entry in list_entries() if not entry.is_sheet
    }
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        client.get(url, params={"secret": application.secret})
        seconds = {name: measure_keystroke(client, name, text) for name, text in sources.items()}
    server.should_exit = True
    by_size = sorted(sources, key=lambda name: len(sources[name]))
    by_time = sorted(seconds, key=seconds.__getitem__)
    for title, name in (
        ("smallest", by_size[0]),
        ("largest", by_size[-1]),
        ("median", by_time[len(by_time) // 2]),
        ("slowest", by_time[-1]),
    ):
        print_result(f"edit and preview, {title}: {name}", f"{1000 * seconds[name]:5.0f} ms")
    count = sum(duration <= GOAL_SECONDS for duration in seconds.values())
    print_result("bundled exercises within 150 ms", f"{count} of {len(seconds)}")
