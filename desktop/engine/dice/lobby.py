"""The dice game's lobby: its options, and what is said of them."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from desktop.engine.dice.state import HIGHEST_TARGET, USUAL_TARGETS, DiceSettings, HouseRule
from desktop.engine.options import Alternative, Option, Value, toggled
from desktop.engine.phrase import Lines, Phrase, joined, phrase, slots, some_names
from desktop.engine.table import Company, SeatId

TITLE = phrase("Damult Dice")
PITCH = phrase("Roll the dice, make the best division you can, and race to the target.")
DICE = {3: phrase("Three dice"), 4: phrase("Four dice")}
RULES = {
    HouseRule.EXACT: (
        phrase("Exact results only"),
        phrase("A result needs its remainder, fraction or decimals."),
    ),
    HouseRule.NO_ONES: (
        phrase("No dividing by 1"),
        phrase("Unless the dice allow nothing else."),
    ),
}
_TIMERS = (20, 40, 60, 120)
_HELPED = "helped:"


class DiceLobby(Struct, frozen=True, kw_only=True, tag="dice"):
    target: int
    coach: bool
    suggest_four_dice: bool


def options(settings: DiceSettings, lobby: DiceLobby, company: Company) -> Iterator[Option]:
    yield dice_option(settings.dice)
    yield Option(
        key="target",
        label=phrase("Target"),
        line=phrase("The usual one is {target}.", target=USUAL_TARGETS[settings.dice]),
        value=lobby.target,
        kind="number",
        least=1,
        most=HIGHEST_TARGET,
        step=50,
        released=True,
    )
    yield timer_option(settings.timer)
    line = phrase("Shows the best division after a turn")
    yield Option(key="coach", label=phrase("Coach"), line=line, value=lobby.coach, released=True)
    for rule, (label, line) in RULES.items():
        on = rule in settings.house_rules
        yield Option(key=rule, label=label, line=line, value=on, released=True)
    yield from help_options(settings.helped, company.people, company)


def adjust(settings: DiceSettings, key: str, value: Value) -> DiceSettings | None:
    if key in tuple(HouseRule):
        return replace(settings, house_rules=toggled(settings.house_rules, HouseRule(key), value))
    if (seat := helped_seat(key)) is not None:
        return replace(settings, helped=toggled(settings.helped, seat, value))
    plain = ("dice", "target", "timer", "coach")
    return replace(settings, **{key: value}) if key in plain else None


def lines(settings: DiceSettings, lobby: DiceLobby, company: Company) -> Lines:
    setup = [
        DICE[settings.dice],
        first_to(lobby.target),
        seconds(settings.timer) if settings.timer else None,
        phrase("Coach") if lobby.coach else None,
        *(RULES[rule][0] for rule in settings.house_rules),
        who_is_helped(settings.helped, company),
    ]
    warning = None
    if lobby.suggest_four_dice:
        warning = phrase("With so many players most divisions will match. Try four dice.")
    elif settings.dice == 4 and lobby.target < USUAL_TARGETS[4] / 4:
        warning = phrase("Four dice can reach that target in one roll.")
    return slots(setup=joined(setup, " · "), warning=warning)


def dice_option(dice: int) -> Option:
    return Option(
        key="dice",
        label=phrase("Dice"),
        value=dice,
        kind="choice",
        choices=tuple(Alternative(*each) for each in DICE.items()),
        released=True,
    )


def timer_option(timer: int | None) -> Option:
    timers = (Alternative(each, seconds(each)) for each in sorted({*_TIMERS, timer or _TIMERS[0]}))
    return Option(
        key="timer",
        label=phrase("Timer"),
        line=phrase("How long there is for each division."),
        value=timer,
        kind="choice",
        choices=(Alternative(None, phrase("None")), *timers),
        released=True,
    )


def help_options(
    helped: tuple[SeatId, ...], people: tuple[SeatId, ...], company: Company
) -> Iterator[Option]:
    """Only the first has a line, since a class has dozens."""
    line = phrase("A small child only arranges the dice, and the app divides.")
    for seat in people:
        yield Option(
            key=f"{_HELPED}{seat}",
            label=phrase("Help for {name}", name=company.name(seat)),
            line=line if seat == people[0] else None,
            value=seat in helped,
            released=True,
        )


def helped_seat(key: str) -> SeatId | None:
    return numbered(key, _HELPED)


def numbered(key: str, prefix: str) -> int | None:
    """The number in a key such as `helped:3`."""
    digits = key.removeprefix(prefix)
    return int(digits) if key.startswith(prefix) and digits.isdecimal() else None


def who_is_helped(helped: tuple[SeatId, ...], company: Company) -> Phrase | None:
    names = [company.name(seat) for seat in helped if seat in company.people]
    return phrase("The app divides for {names}", names=some_names(names, 2)) if names else None


def first_to(target: int) -> Phrase:
    return phrase("First to {target}", target=target)


def seconds(count: int) -> Phrase:
    return phrase("{n} s", n=count)
