"""Checks and actions that several browser tests share."""

import os

from axe_playwright_python.sync_playwright import Axe

PHONE_VIEWPORT = {"width": 375, "height": 700}
DESKTOP_VIEWPORT = {"width": 1100, "height": 800}


def check_page(page, screenshot_name):
    """Assert that `page` has no serious accessibility violation and no horizontal scrolling.
    Save a screenshot if the variable SCREENSHOTS names a directory."""
    serious_violations = [
        (violation["id"], violation["nodes"][0]["html"])
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    assert serious_violations == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if directory := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{directory}/{screenshot_name}.png", full_page=True)
