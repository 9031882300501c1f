"""What a player meets if Python's wasm ever traps."""

from playwright.sync_api import expect

from .table import DOUBLE

KEEP_EXPORTS = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    window.pointers ??= made.exports?.__indirect_function_table;
    return made;
  };
}"""
CUT_EVERYTHING = "() => { for (let i = 0; i < pointers.length; i++) pointers.set(i, null); }"


def test_a_trap_shows_a_message_and_keeps_the_save(visit, complaints):
    table = visit(DOUBLE, script=KEEP_EXPORTS).until_pile(2)
    saved = table.page.evaluate("({...localStorage})")
    table.page.evaluate(CUT_EVERYTHING)
    table.page.keyboard.press("s")
    expect(table.reaches("failed").find(".halt")).to_contain_text("RuntimeError")
    assert table.page.evaluate("({...localStorage})") == saved
    assert "RuntimeError" in complaints.pop()
    table.button("Try again").click()
    assert table.reaches("ready")["fan"] == ["7s", "7h"]
