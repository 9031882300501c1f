"""Firefox and WebKit, through Selenium, since Playwright cannot drive their Debian builds.

Selenium has no fake clock, so these play a deal in which nothing has to be done quickly.
"""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.environment import DIST

from .table import IPHONE

pytestmark = pytest.mark.other_browsers

#: With so long a reaction, the computer leaves the double for seconds.
GAME = "?seed=1&skill=2500&speed=fast&deal=7sJh3c/7h5c"


def firefox(user_agent):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    if user_agent:
        options.set_preference("general.useragent.override", user_agent)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(user_agent):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    if user_agent:
        options.add_argument(f"--user-agent={user_agent}")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(options, service)


@pytest.mark.parametrize("user_agent", [None, IPHONE], ids=["own agent", "iPhone agent"])
@pytest.mark.parametrize("form", ["hosted", "from disk"])
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_it_starts_plays_slaps_and_restores(launch, form, user_agent, host):
    with launch(user_agent) as driver:

        def once(selector):
            wait = WebDriverWait(driver, 60, poll_frequency=0.05)
            return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))

        driver.get((host.url if form == "hosted" else (DIST / "ers.html").as_uri()) + GAME)
        once("html[data-state=ready] #play").click()
        assert ("iPhone" in driver.execute_script("return navigator.userAgent")) == bool(user_agent)
        assert once('[data-card="7h"] svg').size["width"] > 50
        driver.execute_async_script("requestAnimationFrame(arguments[0])")
        once("#slap").click()
        once('[data-seat="0"][data-cards="4"]')

        driver.refresh()
        once('html[data-state=ready] [data-seat="0"][data-cards="4"] #play').click()
        once("#dialog[open] .chart canvas")
        assert "1 of 1" in once("[data-games-won]").get_attribute("textContent")
