"""An assessment in the served workspace, with the requests of its marking pages."""

import json
import re
from html import unescape
from pathlib import Path

from playwright.sync_api import expect

from grader.gradebook.models import ONLINE_SOURCE, Attempt, Submission
from grader.gradebook.repository import open_gradebook
from tests.helpers import read_key, run_successfully


class MarkedAssessment:
    """By default the example sheet, for the roster of three. Exercise 3 has the same values on
    every copy: 3b is 0,842, 3c is 0,762 and 3d is 0,8. Question 2d is open, out of 2."""

    def __init__(self, server, *options, sheet="controle"):
        run_successfully(
            "build", sheet, "--roster", "roster.csv", "--format", "html", "--seed", 1, *options
        )
        self.server, self.name = server, f"build/{sheet}"
        self.directory = Path(self.name).resolve()
        self.key = read_key(self.directory)
        self.codes = [entry["copy"] for entry in self.key]

    def get_url(self, page, student_index=None):
        code = "" if student_index is None else f"&code={self.codes[student_index]}"
        return f"{self.server.url}teacher/assessment/{page}?assessment={self.name}{code}"

    def load_page(self, page, student_index=None, query=""):
        return (
            self.server.client.get(self.get_url(page, student_index) + query)
            .raise_for_status()
            .text
        )

    def save_answers(self, student_index, answers, source=ONLINE_SOURCE, certainty=None, png=None):
        """Record `answers` by label, and leave the other questions blank."""
        with open_gradebook(self.directory) as gradebook:
            copy = next(c for c in gradebook.list_copies() if c.code == self.codes[student_index])
            questions = copy.questions_by_label
            texts = {question: answers.get(label, "") for label, question in questions.items()}
            certainties = {q: certainty if texts[q] else "empty" for q in texts if certainty}
            attempt = Attempt(texts, scan_certainties=certainties)
            gradebook.add_submissions([Submission(copy.code, source, (attempt,), receipt="R")])
            if png:
                gradebook.add_scan_crops(copy.code, source, dict.fromkeys(answers, png))
            gradebook.commit()

    def correct_copy(self, student_index, action, label="", **fields):
        """Post a form of the copy's page, for the answer that the page shows."""
        pattern = (
            rf'name="label" value="{label}"><input type="hidden" name="fingerprint" value="(.*?)"'
        )
        if match := re.search(pattern, self.load_page("copy", student_index)):
            fields = {"fingerprint": unescape(match[1])} | fields
        data = {"action": action, "label": label, **fields}
        return self.server.client.post(self.get_url("copy", student_index), data=data)

    def undo_latest(self):
        self.server.submit_form(f"/teacher/undo/{list(self.server.context.undo_actions)[-1]}")

    def get_marks(self, student_index=0):
        """Return the marks that the command line gives, or None if the copy is not handed in."""
        results = json.loads(run_successfully("grade", self.directory, "--json").out)
        return next((r["marks"] for r in results if r["copy"] == self.codes[student_index]), None)

    def list_active_decisions(self):
        with open_gradebook(self.directory) as gradebook:
            return [
                (d.action, None if d.points is None else str(d.points))
                for d in gradebook.list_decisions()
                if not d.undone_at
            ]

    def read_grid(self, query=""):
        """Return the text of each cell of the results grid, by the name in its row."""
        body = (
            self.load_page("results", query=query).partition("<tbody>")[2].partition("</tbody>")[0]
        )
        rows = [
            re.findall(r"<t[hd].*?</t[hd]>", row, re.DOTALL) for row in body.split("</tr>")[:-1]
        ]
        rows = [[unescape(re.sub("<.*?>", "", cell)).strip() for cell in row] for row in rows]
        return {name: cells for name, *cells in rows}


def wait_until_ready(page):
    """Wait for the end of the review queue's debounce interval."""
    expect(page.locator("#queue")).to_have_attribute("data-ready", "true")


def press_when_ready(page, key):
    wait_until_ready(page)
    page.keyboard.press(key)
