"""Fixtures that drive the Chromium on PATH, headless."""

import shutil
from importlib.util import find_spec

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")
# Playwright itself turns off the background networking, updates and sync.
FLAGS = ["--disable-gpu", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    """One a module: while Playwright is open, its event loop occupies the main thread."""
    executable = next(filter(None, map(shutil.which, NAMES)), None)
    if executable is None or find_spec("playwright") is None:
        pytest.skip("needs Chromium on PATH (apt-get install chromium) and pip install playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=FLAGS)


@pytest.fixture
def page(browser):
    """A fresh tab. A script error, or anything that the page's policy blocks, fails the test."""
    problems = []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        tab = context.new_page()
        tab.on("pageerror", problems.append)
        tab.on("console", note_violation)
        yield tab
    assert not problems
