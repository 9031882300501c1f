import re

import pytest
from playwright.sync_api import expect

from tools.environment import NODE_MODULES

from .screens import each_dialog
from .table import DESKTOP, DOUBLE, PHONE, QUICK_WIN

AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")

#: Notes the time of each animation, by its element's class.
WATCH_ANIMATIONS = """
  window.animated = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    const moved = [frames].flat().flatMap(Object.keys);
    animated.push({ what: this.getAttribute("class") ?? "emblem", at: performance.now(), moved });
    return animate.call(this, frames, timing);
  };
"""


def violations(table):
    # axe waits on timers, which the fake clock holds, so it gets ones that run at once.
    return table.page.evaluate(f"""async () => {{
      const setTimeout = (task, delay) => delay > 99 ? 0 : queueMicrotask(task);
      if (!window.axe) {{ {AXE} }}
      const {{ violations }} = await window.axe.run({{ preload: false }});
      return violations.flatMap(({{ id, nodes }}) => nodes.map((node) => `${{id}}: ${{node.html}}`));
    }}""")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_nothing_on_the_table(visit, size):
    query = "seed=8&opponents=5&preset=party&teams=on&time-limit=2&decks=99"
    table = visit(query, size=size).until_pile(3)
    assert violations(table) == []
    assert violations(table.press("s").wait(20)) == []
    assert violations(table.press("p")) == []
    if size == PHONE:
        assert violations(table.tool("Menu")) == []


def test_axe_finds_nothing_in_any_dialog(visit):
    for name, table in each_dialog(visit, size=PHONE):
        assert violations(table) == [], name


def tab_to(table, name):
    for _ in range(60):
        table.press("Tab")
        if (
            name
            in table.page.evaluate(
                "(document.activeElement.labels?.[0] ?? document.activeElement).textContent.trim()"
            ).split("\n")[0][:30]
        ):
            expect(table.find(":focus")).to_have_css("outline-style", "solid")
            return table
    raise AssertionError(f"{name} cannot be reached")


def test_a_whole_untimed_game_by_keyboard_and_announcements_alone(visit):
    table = visit("seed=123&speed=fast")
    tab_to(table, "Settings").press("Enter")
    expect(table.dialog).to_be_visible()
    tab_to(table, "Untimed play").press("Space").close()
    tab_to(table, "SLAP!").press("Shift+Tab", "Shift+Tab")  # the deck
    announcer = table.page.get_by_role("status")
    ranks, slaps, passed_one = [], 0, False
    while not re.search(r"You win\.|wins\.", told := announcer.inner_text()):
        assert "Wrong" not in told
        if "take" in told.split("\n")[0]:
            ranks = []
        if "Slap or pass?" in told:
            ranks.append(re.search(r"plays? the (\w+) of", told)[1])
            assert table.wait(20_000)["status"] == " ".join(told.split())
            is_pattern = ranks[-1] in ranks[-3:-1]
            table.press("s" if is_pattern and passed_one else "d")
            slaps += is_pattern and passed_one
            if is_pattern and not passed_one:
                passed_one = True
                table.until(lambda state: "Computer 1 slaps it" in state["status"], step=200)
        elif "Your turn" in told:
            table.press("Space")
        else:
            table.wait(300)
    assert slaps > 3
    expect(table.await_result().dialog).to_contain_text("You win!")
    assert table.press("Enter")["hands"] == [26, 26]


def test_practice_stats_and_replays_work_by_keyboard(visit):
    table = visit(QUICK_WIN).finish()
    tab_to(table, "Biggest pile").press("Enter")
    expect(table.find(".replay")).to_contain_text("jack of spades")
    tab_to(table.close(), "Stats").press("Enter")
    expect(table.dialog).to_be_visible()
    tab_to(table, "Reset stats").press("Enter", "Enter")
    expect(table.dialog).to_contain_text("Results")
    tab_to(table.close(), "Practice").press("Enter")
    expect(table.dialog).to_be_visible()
    tab_to(table, "Start drill").press("Enter")
    table.until(lambda state: state["pile"] == 1).wait(20).press("Enter")
    assert table["status"].startswith("Wrong slap")


def test_results_are_the_same_with_motion_on_and_off(visit):
    games = {}
    for motion in ("no-preference", "reduce"):
        table = visit(
            "seed=8&opponents=2&speed=fast", reduced_motion=motion, script=WATCH_ANIMATIONS
        )
        # The fake clock's frames are 16 ms apart, and each page starts somewhere between two.
        table.wait(32 - round(table.page.evaluate("performance.now()")) % 16)
        games[motion] = [
            table.press("s" if step % 5 == 4 else "Space").wait(400).state() for step in range(60)
        ]
        animated = table.page.evaluate("animated")
        kinds = {each["what"].split()[0] for each in animated}
        assert (
            kinds >= {"card", "hand", "flying", "fan", "emblem", "gain"}
            if motion != "reduce"
            else not kinds
        )
        assert {name for each in animated for name in each["moved"]} <= {
            "transform",
            "opacity",
            "offset",
            "easing",
        }
    assert games["reduce"] == games["no-preference"]


def test_no_more_than_three_flashes_a_second_however_fast_the_tapping(visit):
    table = visit(
        "seed=1&penalty=none&skip=7&decks=3&deal=777777777777/23",
        script=WATCH_ANIMATIONS,
        reduced_motion="no-preference",
    )
    for _ in range(30):
        table.press("Space").wait(20).press("s").wait(20)
    times = table.page.evaluate(
        "animated.filter((each) => each.what.startsWith('hand')).map((each) => each.at)"
    )
    assert len(times) >= 3
    assert all(later - earlier > 1000 for earlier, later in zip(times, times[3:], strict=False))


def test_forced_colours_keep_the_cards_and_the_turn_plain(visit):
    table = visit(DOUBLE, forced_colors="active").until_pile(2)
    expect(table.find("[data-card]").last).to_have_css("forced-color-adjust", "none")
    expect(table.find("#play")).to_have_css("outline-style", "solid")


def test_the_four_colour_deck(visit):
    table = visit("seed=1&deal=7d2/5c3").until_pile(2)

    def inks():
        return set(
            table.find("[data-card]").evaluate_all(
                "(all) => all.map((card) => card.innerHTML.match(/fill=.(#\\w+)/)[1])"
            )
        )

    usual = inks()
    table.open("Settings").field("Four-colour deck").check()
    expect(table.find('[data-card="5c"] [fill="#0d7038"]').first).to_be_attached()
    assert not usual & inks()


def test_sound_vibration_and_the_wake_lock_follow_play_and_mute_is_remembered(visit):
    script = """
      window.heard = [];
      AudioBufferSourceNode.prototype.start = () => heard.push("sound");
      navigator.vibrate = () => heard.push("buzz");
      navigator.wakeLock.request = async () => (heard.push("awake"), { release: () => heard.push("asleep") });
      Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => ((window.unlocked = true), "running") });
    """
    table = visit(DOUBLE, script=script).wait(20).press("x")
    table.until(lambda _: table.page.evaluate("window.unlocked")).until_pile(2).press("s").wait(
        20
    ).press("p")
    assert table.page.evaluate("heard") == [
        "awake",
        "sound",
        "sound",
        "sound",
        "buzz",
        "sound",
        "asleep",
    ]
    table.tool("Mute").reload()
    expect(table.button("Mute")).to_have_attribute("aria-pressed", "true")
    assert "sound" not in table.until_pile(2).page.evaluate("heard")
