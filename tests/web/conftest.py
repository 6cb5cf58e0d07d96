"""Fixtures that serve an assessment on a loopback port, and a browser page to visit it."""

import json
from pathlib import Path
from threading import Thread

import httpx
import pytest
from playwright.sync_api import expect

from grader.services.online.gradebook_worker import GradebookWorker
from grader.services.progress import Reporter
from grader.web.server import create_listener, create_server, get_url
from grader.web.teacher.single_assessment import SingleAssessmentApplication
from tests.helpers import read_key, run_successfully
from tests.web.browser_helpers import PHONE_VIEWPORT

# Every wait ends as soon as its condition holds, so only a failing test reaches this timeout.
TIMEOUT_SECONDS = 120
expect.set_options(timeout=TIMEOUT_SECONDS * 1000)


@pytest.fixture
def start_server():
    """A function that starts an application on a free loopback port, and returns its URL."""
    running_servers = []

    def start_application(app):
        listener, server = create_listener(0), create_server(app)
        running_servers.append((server, thread := Thread(target=server.run, args=([listener],))))
        thread.start()
        return get_url(listener)

    yield start_application
    for server, thread in running_servers:
        server.should_exit = True
        thread.join()


class AssessmentServer:
    """The example sheet, built for the example roster and served. Exercise 3 has the same values on
    every copy: 3b is 0,842, 3c is 0,762 and 3d is 0,8. Question 2d is open."""

    def __init__(self, start_server, *options, sheet="controle"):
        run_successfully(
            "build", sheet, "--roster", "roster.csv", "--format", "html", "--seed", 1, *options
        )
        self.directory = Path("build", sheet).resolve()
        self.key = read_key(self.directory)

        async def dispatch_request(scope, receive, send):
            await self.application(scope, receive, send)

        self.application, self.url = None, start_server(dispatch_request)
        self.links = [f"{self.url}c/{entry['token']}" for entry in self.key]
        self.student_client, self.teacher_client = self._create_client(), self._create_client()
        self.restart_application()

    def _create_client(self):
        return httpx.Client(
            base_url=self.url, follow_redirects=True, trust_env=False, timeout=TIMEOUT_SECONDS
        )

    def restart_application(self):
        """Replace the application with a new one at the same URL, dropping its memory."""
        self.worker = GradebookWorker(self.directory, Reporter())
        self.application = SingleAssessmentApplication(self.worker, ["http://school.test/"])
        self.login_url = f"{self.url}teacher?secret={self.application.secret}"
        self.teacher_client.get(self.login_url, follow_redirects=False)

    def save_answers(self, student_index, answers, **fields):
        body = {"answers": answers, **fields}
        return self.student_client.post(self.links[student_index], json=body)

    def post_action(self, action, **fields):
        """Post an action on the online access, and return its error message, if any."""
        data = {"action": action, **fields}
        return (
            self.teacher_client.post("/teacher/assessment/access", data=data)
            .json()
            .get("message", "")
        )

    def get_stage_page(self, name, **query):
        return self.teacher_client.get(f"/teacher/assessment/{name}", params=query)

    def run_job(self, name, **request_options):
        """Post a form that starts a job, wait for it, and return the response at its result's URL."""
        job_id = self.teacher_client.post(f"/teacher/assessment/{name}", **request_options).json()[
            "job"
        ]
        context = self.application.context
        context.jobs[job_id].wait()
        return self.teacher_client.get(context.job_urls.get(job_id) or "/teacher")

    def get_marks(self, student_index=0):
        results = json.loads(run_successfully("grade", self.directory, "--json").out)
        code = self.key[student_index]["copy"]
        return next(result["marks"] for result in results if result["copy"] == code)


@pytest.fixture
def page(browser):
    """A page that fails its test on a script error, or on a request to another host."""
    errors = []

    def check_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:")):
            errors.append(request.url)

    with browser.new_context(viewport=PHONE_VIEWPORT) as context:
        context.set_default_timeout(TIMEOUT_SECONDS * 1000)
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.on("request", check_request)
        yield page
    assert not errors


@pytest.fixture
def test_server(working_directory, start_server):
    return AssessmentServer(start_server)


@pytest.fixture
def table_server(working_directory, start_server):
    """A served French assessment whose question 1a is a table with the key 1, 2, 3, 4."""
    (working_directory / "tableau.yaml").write_text(
        "title: Tableau\nlanguage: fr\nstatement: Comptez.\nparts:\n"
        "  cases: {kind: table, ask: Complétez., cells: [[1, 2], [3, 4]], decimals: 0}\n"
        "  somme: {ask: Donnez la somme., answer: 10, decimals: 0}\n",
        "utf-8",
    )
    (working_directory / "devoir.yaml").write_text("title: Devoir\nexercises: [tableau]\n", "utf-8")
    return AssessmentServer(start_server, sheet="devoir")
