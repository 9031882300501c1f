"""Films docs/play.webp: a slap won on a desktop, then a race between two people on a phone."""

from collections.abc import Iterator
from io import BytesIO

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from .environment import ROOT, SITE, installed_chromium
from .static_host import StaticHost

#: A picture, and the milliseconds for which it is shown.
Frame = tuple[Image.Image, int]

_FILLER = "-" * 7
_DESKTOP_DEAL = f"9c{_FILLER}AAJJ/5d{_FILLER}AKK/Qs{_FILLER}QJA/4hQh{_FILLER}KQ"
_PHONE_DEAL = f"3s7h{_FILLER * 2}AAKKJJQQ/9d7c{_FILLER * 2}AAKKJJQQ"
_HEIGHT, _MARGIN = 720, 16
_SLAP_FRAMES_MS = [50] * 6 + [100, 200] + [60] * 8 + [200, 1000]

# Animations run on the real clock, so each is held, and moved on by the fake one.
_HOLD_ANIMATIONS = """{
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    const animation = Object.assign(animate.apply(this, how), { began: performance.now() });
    animation.pause();
    return animation;
  };
}"""
_CATCH_UP = """() => {
  for (const animation of document.getAnimations()) {
    const age = performance.now() - (animation.began ??= performance.now());
    animation.pause();
    if (age < animation.effect.getComputedTiming().endTime) animation.currentTime = age;
    else animation.finish();
  }
}"""


def _table(browser: Browser, url: str, width: int, seats: dict[str, str], deal: str) -> Page:
    touch = width < _HEIGHT
    page = browser.new_page(
        viewport={"width": width, "height": _HEIGHT}, has_touch=touch, is_mobile=touch
    )
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.add_init_script(_HOLD_ANIMATIONS)
    page.goto(url)
    page.wait_for_selector("html[data-state=ready]")
    for name, value in seats.items():  # as the player's own rules, so that no link is marked
        page.select_option(f"#{name}", value, force=True)
    page.goto(f"{url}?seed=1&deal={deal}&" + "&".join(map("=".join, seats.items())))
    page.wait_for_selector("html[data-state=ready]")
    page.clock.run_for(1500)
    return page


def _frame(page: Page, ms: int, shown_for: int = 0) -> Frame:
    page.clock.run_for(ms)
    page.evaluate(_CATCH_UP)
    return Image.open(BytesIO(page.screenshot())), shown_for or ms


def _film(page: Page, play_keys: str, cards: int, slap_keys: str) -> Iterator[Frame]:
    """The last three cards as they land, and the slaps."""
    for size in range(1, cards + 1):
        while page.get_attribute("[data-pile]", "data-cards") != str(size):
            page.keyboard.press(play_keys[(size - 1) % len(play_keys)])
            page.clock.run_for(50)
        if size > cards - 3:
            yield _frame(page, 340, shown_for=750)
    for key in slap_keys:
        page.keyboard.press(key)
        page.clock.run_for(23)
    for ms in _SLAP_FRAMES_MS:
        yield _frame(page, ms)


def _side_by_side(left: Image.Image, right: Image.Image) -> Image.Image:
    size = (left.width + right.width + 3 * _MARGIN, _HEIGHT + 2 * _MARGIN)
    picture = Image.new("RGB", size, "#02040f")
    picture.paste(left, (_MARGIN, _MARGIN))
    picture.paste(right, (left.width + 2 * _MARGIN, _MARGIN))
    return picture.resize((size[0] * 3 // 4, size[1] * 3 // 4), Image.Resampling.LANCZOS)


def main() -> None:
    with StaticHost(SITE) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium())
        page = _table(browser, host.url, 1280, {"opponents": "3"}, _DESKTOP_DEAL)
        desktop = list(_film(page, " ", 5, "s"))
        page = _table(browser, host.url, 380, {"people": "2", "opponents": "0"}, _PHONE_DEAL)
        phone = list(_film(page, "ak", 4, "ls"))
    # Each waits its turn on a telling frame.
    frames = [(_side_by_side(each, phone[0][0]), ms) for each, ms in desktop]
    frames += [(_side_by_side(desktop[0][0], each), ms) for each, ms in phone]
    first, *rest = (picture for picture, _ in frames)
    first.save(
        ROOT / "docs/play.webp",
        save_all=True,
        append_images=rest,
        duration=[ms for _, ms in frames],
        quality=60,
        minimize_size=True,
    )


if __name__ == "__main__":
    main()
