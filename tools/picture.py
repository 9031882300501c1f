"""Draws docs/play.jpg: a challenge on a desktop, beside a photo finish on a phone."""

from base64 import b64encode

from playwright.sync_api import Browser, sync_playwright

from .environment import ROOT, SITE, installed_chromium
from .static_host import StaticHost

_FILLER = "-" * 7
_DESKTOP_GAME = f"deal=7h{_FILLER}AJJ/Qs{_FILLER}AK/Kd{_FILLER}QJ/4c{_FILLER}AKQ"
_PHONE_GAME = f"deal=9cQh{_FILLER * 2}AAKKJJ/Qs{_FILLER * 2}AAKKJJQQ"

_FRAME = """
<body style="margin: 0; display: flex; gap: 24px; padding: 24px; background: #040a20">
<style>img {{ height: 720px; border-radius: 18px; outline: 1px solid #edc76766 }}</style>
<img src="data:image/png;base64,{}"><img src="data:image/png;base64,{}">
"""


def _screenshot(browser: Browser, url: str, width: int, cards: int, *, slap: bool) -> str:
    page = browser.new_page(viewport={"width": width, "height": 720}, has_touch=slap)
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.goto(url)
    page.wait_for_selector("html[data-state=ready]")
    while page.get_attribute("[data-pile]", "data-cards") != str(cards):
        page.keyboard.press("Space")
        page.clock.run_for(20)
    page.clock.run_for(392)
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    if slap:
        page.keyboard.press("s")
        page.clock.run_for(20)
        page.evaluate("document.getAnimations().forEach((a) => (a.pause(), a.currentTime = 200))")
    return b64encode(page.screenshot()).decode()


def main() -> None:
    with StaticHost(SITE) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium())
        desktop = _screenshot(browser, f"{host.url}?seed=1&{_DESKTOP_GAME}", 1200, 3, slap=False)
        phone = _screenshot(browser, f"{host.url}?seed=1&{_PHONE_GAME}", 360, 3, slap=True)
        page = browser.new_page(viewport={"width": 1632, "height": 768})
        page.set_content(_FRAME.format(desktop, phone))
        page.screenshot(path=ROOT / "docs/play.jpg", quality=88)


if __name__ == "__main__":
    main()
