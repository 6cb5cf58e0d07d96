"""The pages of `grader app` over HTTP, and a change of mark followed by its page.

The goals are 200 ms in a class of 300, and 1 s in a class of 3,000. If BENCH_WORKSPACES names a
directory, the classes are built there once and reused.
"""

import os
import re
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from pathlib import Path
from statistics import median

import httpx

from benchmarks.grading import create_assessment
from benchmarks.measurement import GRADER_COMMAND, RUN_COUNT, SIZES, print_result

ASSESSMENT_NAME, ROSTER_NAME = "build/controle", "class.csv"
STAGES = ("print", "online", "collect", "review", "results", "release", "export")
_IDLE_CPU_SECONDS = 0.05


def create_workspace(root: Path, student_count: int) -> None:
    """Write a roster, and an assessment without documents whose copies are all handed in."""
    from grader.services.grading.grade import grade_assessment
    from grader.services.progress import Reporter

    directory = root / ASSESSMENT_NAME
    create_assessment(Path("sheets/controle"), directory, student_count)
    answers_path = directory / "answers.csv"
    grade_assessment(directory, [answers_path], Reporter(), feedback="none")
    rows = "".join(f"{index:05},Élève {index}\n" for index in range(student_count))
    (root / ROSTER_NAME).write_text(f"id,name\n{rows}", "utf-8")


def read_cpu_seconds(pid: int) -> float:
    """Return the CPU time of process `pid`, or 0 on a system without /proc."""
    if not (path := Path(f"/proc/{pid}/stat")).exists():
        return 0
    fields = path.read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def wait_until_idle(pid: int) -> None:
    """Wait for the end of the background check of stored marks."""
    previous_seconds = -1.0
    while (seconds := read_cpu_seconds(pid)) - previous_seconds > _IDLE_CPU_SECONDS:
        previous_seconds = seconds
        time.sleep(2)


def measure_action(title: str, pid: int, run: Callable[[int], object]) -> None:
    """Print the duration of `run(0)`, then the median duration and mean CPU time of later runs."""
    durations, cpu_start = [], 0.0
    for index in range(RUN_COUNT + 1):
        start = time.perf_counter()
        run(index)
        durations.append(1000 * (time.perf_counter() - start))
        cpu_start = cpu_start if index else read_cpu_seconds(pid)
    cpu = 1000 * (read_cpu_seconds(pid) - cpu_start) / RUN_COUNT
    result = f"{median(durations[1:]):6.0f} ms {cpu:6.0f} ms of CPU, first {durations[0]:6.0f} ms"
    print_result(title, result)


def measure_pages(client: httpx.Client, pid: int, size: int) -> None:
    def load_page(page: str, **query: str) -> str:
        response = client.get(f"/teacher{page}", params={"assessment": ASSESSMENT_NAME, **query})
        return response.raise_for_status().text

    def change_mark(index: int) -> None:
        fields = {"action": "points", "label": "1a", "points": "0"}
        fields["fingerprint"] = fingerprints[index]
        query = {"assessment": ASSESSMENT_NAME, "code": codes[index]}
        client.post("/teacher/assessment/copy", params=query, data=fields).raise_for_status()
        load_page("/assessment/copy", code=codes[index])

    start = time.perf_counter()
    codes = list(dict.fromkeys(re.findall(r"code=(\w+)", load_page("/assessment/results"))))
    print_result(
        f"app, {size} students: opening", f"{1000 * (time.perf_counter() - start):6.0f} ms"
    )
    measure_action(
        "  results, during the check of marks", pid, lambda _: load_page("/assessment/results")
    )
    wait_until_idle(pid)
    measure_action("  home", pid, lambda _: load_page(""))
    measure_action("  class", pid, lambda _: load_page("/class", name=ROSTER_NAME))
    for stage in STAGES:
        measure_action(f"  {stage}", pid, lambda _, stage=stage: load_page(f"/assessment/{stage}"))
    pages = []
    measure_action(
        "  a copy", pid, lambda i: pages.append(load_page("/assessment/copy", code=codes[i]))
    )
    fingerprints = [unescape(re.search(r'"fingerprint" value="(.*?)"', p)[1]) for p in pages]
    measure_action("  a change of mark, then its page", pid, change_mark)
    with ThreadPoolExecutor(1) as pool:
        start, report = time.perf_counter(), pool.submit(load_page, "/assessment/report")
        durations = []
        while not report.done():
            page_start = time.perf_counter()
            load_page("/assessment/results")
            durations.append(1000 * (time.perf_counter() - page_start))
            time.sleep(0.5)
        report.result()
    print_result("  the report", f"{1000 * (time.perf_counter() - start):6.0f} ms")
    print_result(
        "  results, meanwhile", f"{median(durations):6.0f} ms, at most {max(durations):.0f} ms"
    )


def main(directory: Path) -> None:
    for size in SIZES:
        root = Path(os.environ.get("BENCH_WORKSPACES", directory), str(size))
        if not (root / ROSTER_NAME).exists():
            create_workspace(root, size)
        command = [*GRADER_COMMAND, "app", root, "--port", "0"]
        environment = {**os.environ, "BROWSER": "true"}
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=environment
        ) as server:
            try:
                login_url = httpx.URL(re.search(r"http://\S+", server.stdout.readline())[0])
                with httpx.Client(
                    base_url=login_url.join("/"), trust_env=False, timeout=None
                ) as client:
                    client.get(login_url)
                    measure_pages(client, server.pid, size)
            finally:
                server.kill()
