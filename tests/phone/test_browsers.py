"""The page agrees with what real browsers do: old ones, iPhones, translators and bad networks."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from desktop.engine.room import actions
from tests.phone.browser import new_phone

PAGE = Path(__file__).parents[2] / "assets" / "phone"
# Chromium 63, Safari 13 and Firefox 67 have none of these, and nothing stands in for them.
NEWER_CSS = r"(?<![-.\w])(gap|inset|aspect-ratio|translate|rotate|scale):|:(is|where|has)\("
NEEDS_FALLBACK = r"\b(min|max|clamp|color-mix)\(|\d[dsl]v[hw]\b|\dcq[wh]\b"
# As Chrome does it: each text gives way to an element that holds the translation.
TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) if (texts.currentNode.data) found.push(texts.currentNode);
  for (const text of found) {
    const textContent = `«${text.data}»`;
    text.replaceWith(Object.assign(document.createElement("font"), {textContent}));
  }
}"""
HANG_ONCE = """{
  const Real = WebSocket;
  window.WebSocket = function () {
    Object.assign(window, {WebSocket: Real, hung: true});
    return {close() {}};
  };
}"""


@pytest.fixture
def blank(browser):
    """For a test in which the console is expected to complain."""
    phone = new_phone(browser)
    yield phone
    phone.page.context.close()


def too_new(css):
    for rule in re.findall(r"[^{}]*{[^{}]*}", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)):
        yield from (found[0] for found in re.finditer(NEWER_CSS, rule))
        plain = set()
        for name, value in re.findall(r"([-\w]+):([^;{}]*);", rule):
            if not re.search(NEEDS_FALLBACK, value):
                plain.add(name)
            elif name not in plain:
                yield f"{name}:{value}"


def test_the_style_sheets_suit_the_oldest_browser():
    assert list(too_new("a { gap: 1px; height: 9dvh; top: 0; top: min(1px, 2vw); }")) == [
        "gap:",
        "height: 9dvh",
    ]
    found = {path.name: list(too_new(path.read_text("utf-8"))) for path in PAGE.rglob("*.css")}
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize("lack", ["built-in", "syntax"])
def test_a_browser_that_is_too_old_is_told_so_in_plain_text(room, blank, lack):
    if lack == "built-in":
        blank.page.add_init_script("delete Intl.PluralRules")
    else:
        unreadable = {"body": "import(?)", "content_type": "text/javascript"}
        blank.page.route("**/app.js", lambda route: route.fulfill(**unreadable))
    blank.page.goto(room.url)
    expect(blank.page.get_by_text("This browser is too old")).to_be_visible()


@pytest.mark.parametrize("path", ["dom.js", "words/en.json", "room/frame.js", "beam/beam.css"])
def test_a_part_that_fails_to_load_is_fetched_again(room, blank, path):
    room.join("Ada")
    blank.page.clock.install()
    blank.page.route(f"**/{path}", lambda route: route.abort(), times=1)
    with blank.page.expect_event("requestfailed"):
        blank.page.goto(f"{room.url}?watch")
    with blank.page.expect_navigation():
        blank.wait(2)
    blank.shows("Ada")


def test_many_parts_that_fail_reload_the_page_once(room, blank):
    """A second reload would cut the first one short."""
    probes = []
    blank.page.clock.install()
    blank.page.route("**/styles/*.css", lambda route: route.abort())
    blank.page.goto(room.url)
    blank.page.route("**/id", lambda route: probes.append(route))
    with blank.page.expect_request("**/id"):
        blank.wait(2)
    blank.page.evaluate("fetch('theme.css').then(() => 0)")
    assert len(probes) == 1


def test_a_socket_that_never_opens_is_tried_again(room, blank):
    blank.page.add_init_script(HANG_ONCE)
    blank.page.goto(room.url)
    blank.stop_clock()
    blank.shows("Connecting…")
    assert blank.page.evaluate("hung")
    blank.wait(4)
    blank.in_phase("join")


def test_translated_text_is_left_alone_until_it_changes(room, open_phone):
    phone = open_phone(room).join("Ada")
    room.join("Bo"), room.join("Cy")
    room.act_as("Ada", actions.Start())
    room.wait_for("measure")
    phone.in_phase("measure")
    question = phone.page.locator(".question").text_content()
    phone.page.evaluate(TRANSLATE)
    phone.tap("«7»")
    expect(phone.page.locator("footer .main")).to_have_text("Lock in 7")
    phone.shows(f"«{question}»", ".question")


def test_an_unmuted_mp4_with_a_silent_track_plays_with_no_loop(room, open_phone):
    phone = open_phone(room, awake=True).join("Ada")
    phone.tap("Menu")
    video = phone.page.locator("video")
    state = "it => it.play().then(() => [it.muted, it.loop, it.webkitAudioDecodedByteCount > 0])"
    assert video.evaluate(state) == [False, False, True]
    video.evaluate("it => { it.currentTime = it.duration - 2; }")
    phone.page.wait_for_function("() => document.querySelector('video').currentTime < 5")
    assert not video.evaluate("it => it.paused")
