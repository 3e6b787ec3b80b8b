"""Plays a seat in a browser as a person would: by what is on the screen, and with the hints."""

from playwright.sync_api import expect

# What a seat's screen asks of its player now.
_STATE = """() => {
    const play = document.querySelector("#play"), has = (selector) => Boolean(play.querySelector(selector));
    if (has("#ending")) return "over";
    if (document.body.classList.contains("sent")) return "";
    return play.dataset.asked || (has("[data-do=hurry]") ? "bots" : "");
}"""
# In the page, since a whole game of separate taps would take minutes.
_FOLLOW_HINT = """async () => {
    const find = (selector) => document.querySelector(selector);
    find("[data-hint]").click();
    for (let tries = 0; tries < 2000 && !find("#play .hinted"); tries++) await new Promise((go) => setTimeout(go, 10));
    (find("[data-chosen]:enabled") ?? find("#play .hinted")).click();
    find("#close-up[open] .go")?.click();
}"""


def state(phone):
    return phone.page.evaluate(_STATE)


def choose(phone, game="", **options):
    """On the page under Play. An option is named as its field is: seats=2."""
    if game:
        with phone.page.expect_navigation():
            phone.tap(phone.page.locator("button.box", has_text=game))
    for name, value in options.items():
        phone.tap(phone.page.locator(f"label:has([name={name}][value='{value}'])"))


def deal_alone(phone):
    phone.tap(phone.page.locator("#new .button:not(.quiet)"))
    expect(phone.page.locator(".holding .card").first).to_be_visible()
    phone.page.wait_for_load_state()


def invite(phone, name):
    """Returns the link."""
    phone.page.wait_for_url("**/play*")
    phone.tap(phone.page.locator("[data-opens=friends]"))
    phone.page.locator("#friends .text").fill(name)
    phone.page.keyboard.press("Enter")
    return phone.page.locator(".link").input_value()


def sit_down(phone, name):
    phone.page.locator("[name=name]").fill(name)
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator("#play")).to_be_visible()
    phone.page.wait_for_load_state()


def press(phone, selector):
    """With the keyboard, which has no double taps to be wary of, and so needs no pause."""
    phone.page.locator(selector).first.press("Enter")


def follow_hint(phone):
    phone.page.evaluate(_FOLLOW_HINT)


def skip_ahead(phone):
    """Past the bots' turns, or their narration. In the page, since the button may go at any moment."""
    phone.page.evaluate("(document.querySelector('[data-do=hurry]') ?? document.body).click()")
    phone.page.wait_for_timeout(25)


def play_round(*phones, asked=lambda phone, kind: None):
    """Until every phone shows the ending. `asked` may look at each question first."""
    while (states := [state(phone) for phone in phones]) != ["over"] * len(phones):
        for phone, kind in zip(phones, states, strict=True):
            if kind not in ("", "bots", "over"):
                asked(phone, kind)
                follow_hint(phone)
                break
        else:
            for phone in phones:
                skip_ahead(phone)
