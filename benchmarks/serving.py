"""`grader serve` while a class opens its pages, saves five times and hands in, in ten seconds."""

import asyncio
import json
import random
import re
import subprocess
import time
from pathlib import Path
from statistics import quantiles
from urllib.parse import urlsplit

from benchmarks.measurement import (
    GRADER_COMMAND,
    SIZES,
    measure_grader,
    print_result,
)

SAVE_COUNT, DURATION_SECONDS = 5, 9
# Each student needs a socket, and a process is usually limited to 1,024 file descriptors.
MAX_STUDENTS = 500


async def simulate_student(port: int, key_entry: dict, latencies: list[float]) -> None:
    """Submit the answers of `key_entry`, appending each request's duration to `latencies`.

    The HTTP client is minimal, so that it leaves the CPU to the server.
    """
    rng, start = random.Random(key_entry["copy"]), time.perf_counter()
    step_count = SAVE_COUNT + 2
    schedule = [
        start + (step + rng.random()) * DURATION_SECONDS / step_count for step in range(step_count)
    ]
    await asyncio.sleep(schedule[0] - time.perf_counter())
    reader, writer = await asyncio.open_connection("127.0.0.1", port)

    async def send_request(request_line: str, body: bytes = b"") -> None:
        sent_time = time.perf_counter()
        headers = f"Host: 127.0.0.1\r\nContent-Length: {len(body)}"
        writer.write(f"{request_line} HTTP/1.1\r\n{headers}\r\n\r\n".encode() + body)
        response = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        await reader.readexactly(int(response.partition("content-length: ")[2].split()[0]))
        assert response.startswith("http/1.1 200"), response
        latencies.append(time.perf_counter() - sent_time)

    path, answers = f"/c/{key_entry['token']}", list(key_entry["answers"].items())
    await send_request(f"GET {path}")
    await send_request("GET /scripts/fields.js+toolbar.js+post.js+outbox.js+clock.js+student.js")
    for step, scheduled_time in enumerate(schedule[1:]):
        await asyncio.sleep(scheduled_time - time.perf_counter())
        is_last = step == SAVE_COUNT
        body = {"answers": {} if is_last else dict(answers[step::SAVE_COUNT]), "hand_in": is_last}
        await send_request(f"POST {path}", json.dumps(body).encode())
    writer.close()


async def simulate_class(port: int, key: list[dict]) -> list[float]:
    """Run a student for each entry of `key` concurrently, and return all the latencies."""
    latencies: list[float] = []
    await asyncio.gather(*(simulate_student(port, entry, latencies) for entry in key))
    return latencies


def measure_server(directory: Path, student_count: int) -> None:
    """Print the latencies, and the number of answers lost when the server is killed."""
    options = "--copies", student_count, "--format", "html", "--out", directory
    measure_grader("build", "sheets/controle", *options)
    key = json.loads((directory / "teacher/key.json").read_text("utf-8"))
    command = [*GRADER_COMMAND, "serve", directory, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = urlsplit(re.search(r"http://\S+", server.stdout.readline())[0]).port
            start = time.perf_counter()
            latencies = asyncio.run(simulate_class(port, key))
            seconds = time.perf_counter() - start
        finally:
            server.kill()
    copies = json.loads(subprocess.check_output([*GRADER_COMMAND, "grade", directory, "--json"]))
    marks = {copy["copy"]: copy["marks"] for copy in copies}
    lost_count = sum(
        marks[entry["copy"]][label]["typed"] != text
        for entry in key
        for label, text in entry["answers"].items()
    )
    median, p95 = (1000 * quantiles(latencies, n=100)[index] for index in (49, 94))
    print_result(
        f"serve {student_count} students, {len(latencies)} requests in {seconds:.1f} s,"
        " then kill -9",
        f"median {median:.0f} ms, 95th percentile {p95:.0f} ms, {lost_count} lost",
    )


def main(directory: Path) -> None:
    for student_count in sorted({min(size, MAX_STUDENTS) for size in SIZES}):
        measure_server(directory / str(student_count), student_count)
