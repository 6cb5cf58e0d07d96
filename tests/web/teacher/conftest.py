"""Fixtures that serve a workspace to a logged-in teacher, over HTTP and in a browser."""

import httpx
import pytest

from grader.services.workspace.paths import Workspace
from grader.web.teacher.application import WorkspaceApplication
from tests.web.conftest import TIMEOUT_SECONDS

LAPTOP_VIEWPORT = {"width": 1280, "height": 720}


class WorkspaceServer:
    """The application on `root`. `client` is logged in, and posts forms as the pages' script does."""

    def __init__(self, start_server, root):
        self.root, self.application = root, WorkspaceApplication(Workspace(root))
        self.context, self.url = self.application.context, start_server(self.application)
        self.login_url = f"{self.url}teacher?secret={self.application.secret}"
        self.client = httpx.Client(base_url=self.url, trust_env=False, timeout=TIMEOUT_SECONDS)
        self.client.get(self.login_url)

    def submit_form(self, path, files=None, **fields):
        """Post a form that must succeed, wait for its job if it starts one, and return the next URL."""
        response = self.client.post(path, data=fields, files=files)
        assert response.status_code == 200, response.text
        if job_id := response.json().get("job"):
            self.context.jobs[job_id].wait()
            assert job_id in self.context.job_urls, self.context.pop_notices()
            return self.context.job_urls[job_id]
        return response.json()["location"]

    def undo_last_action(self):
        self.submit_form(f"/teacher/undo/{self.context.pop_notices()[-1].undo_id}")


@pytest.fixture
def workspace_server(working_directory, start_server):
    """Serves the example files and a roster of three."""
    yield (server := WorkspaceServer(start_server, working_directory))
    server.context.shut_down()


@pytest.fixture
def teacher_page(page, workspace_server):
    """The home page on a small laptop."""
    page.set_viewport_size(LAPTOP_VIEWPORT)
    page.goto(workspace_server.login_url)
    return page


@pytest.fixture(params=["fr", "en"])
def teacher_language(request, monkeypatch):
    monkeypatch.setenv("GRADER_LANGUAGE", request.param)
    return request.param


@pytest.fixture
def loopback_classroom(monkeypatch):
    """Keep the classroom's listener on a free loopback port."""
    module = "grader.web.classroom_listener"
    monkeypatch.setattr(f"{module}.ALL_INTERFACES", "127.0.0.1")
    monkeypatch.setattr(f"{module}.DEFAULT_PORT", 0)
    monkeypatch.setattr(f"{module}.list_network_addresses", lambda: ["127.0.0.1"])
