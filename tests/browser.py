"""Real Chromium, for tests and for the docs' pictures.

In a test module: `from tests.browser import browser  # noqa: F401`, then `page = phone(browser).new_page()`.
"""

import os
import shutil
from contextlib import contextmanager

import pytest

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Each new window would load its unseen address bar as web pages, which costs twice what our page does.
_ADDRESS_BAR = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "SpareRendererForSitePerProcess"]
# Our list of features replaces Playwright's, so it repeats those that call out or get in a test's way.
_MEDDLING = [
    *("AimEnabled", "HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "PaintHolding", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
]
# Only the faults come back, for the whole result is slow to carry.
_RUN_AXE = """async () => {
    const {violations} = await axe.run({resultTypes: ["violations"], selectors: false, preload: false});
    return violations.flatMap(fault => fault.nodes.map(node => `${fault.id}: ${node.html.slice(0, 160)}`));
}"""


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        without = "--disable-features=" + ",".join(_ADDRESS_BAR + _MEDDLING)
        launched = playwright.chromium.launch(executable_path=find_chromium(), args=[*_QUIET, without])
        try:
            yield launched
        finally:
            launched.close()


# Playwright allows one driver in a thread, so each module closes its own before the next begins.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No Chromium on the PATH. Install it, or set CHROMIUM to its path.")
    with chromium() as launched:
        yield launched


def phone(browser, width=390, height=844, scale=1, **options):
    """A browser of its own (cookies, storage) with a phone's touch screen."""
    size = {"width": width, "height": height}
    return browser.new_context(viewport=size, device_scale_factor=scale, is_mobile=True, has_touch=True, **options)


def accessibility_faults(page):
    """What axe finds wrong with the page, one line a fault."""
    from axe_playwright_python.sync_playwright import Axe

    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(f"() => {{ {Axe().axe_script} }}")
    return page.evaluate(_RUN_AXE)
