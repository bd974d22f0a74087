"""What a screen says, decided once for the window and the page, from the view alone."""

from collections.abc import Iterator

from msgspec.structs import replace

from desktop.engine.games import Games, GameView
from desktop.engine.memo import keeping_last
from desktop.engine.phrase import Lines, Phrase, joined, phrase, plural, slots, some_names
from desktop.engine.refusal import Refusal
from desktop.engine.room import actions, menu, succession_words
from desktop.engine.room.notices import notices
from desktop.engine.room.room import FINAL, Paused
from desktop.engine.room.view import Me, Offer, Player, Power, Says, View
from desktop.engine.table import Company, Suggestion

_MOST_NAMED_AWAY = 6


class Narrator:
    """Made from one view of a room. The public lines then serve every device."""

    def __init__(self, view: View, games: Games) -> None:
        self._games, self._game = games, games[view.game]
        self._company = replace(
            _company(view.players, len(view.queue)),
            practice=view.practice,
            waiting=view.waiting,
            best=view.best,
            tonight=view.tonight,
            votes=view.votes,
        )
        self._lines = self._public_lines(view)
        self._notices = notices(view, games, self._company)
        self._offered: tuple[object, tuple[Offer, ...]] = None, ()

    def says(self, view: View) -> Says:
        own, offers = self.for_one(view, view.me, view.play)
        return replace(self.for_all_alike(view), own=own, offers=offers)

    def for_all_alike(self, view: View) -> Says:
        """All but `own` and `offers`."""
        says = Says(lines=self._lines, notices=self._notices(view))
        if view.me.host and Power.CONFIGURE in view.may:
            return menu.added(says, view, self._games, self._company_of(view.me, view.waiting))
        return says

    def for_one(self, view: View, me: Me, play: GameView | None) -> tuple[Lines, tuple[Offer, ...]]:
        """`own` and `offers`, as if the view had this `me` and this `play`."""
        game, company = self._game, self._company_of(me, view.waiting)
        own: Lines = {}
        suggestions: tuple[Suggestion, ...] = ()
        if play and (me.seats or me.host):
            own = game.own_lines(view.settings, play, company)
            suggestions = tuple(game.suggestions(view.settings, play, company))
        elif len(me.seats) == 1:
            own = slots(welcome=phrase("Welcome aboard, {name}", name=company.name(me.seats[0])))
        return own, self._offers(view, me, suggestions) if suggestions or me.host else ()

    def _company_of(self, me: Me, waiting: bool) -> Company:
        return replace(
            self._company,
            seats=me.seats,
            acting=me.acting,
            shared=me.shared,
            host=me.host,
            vote=me.vote,
            waiting=waiting,
        )

    def _offers(self, view: View, me: Me, suggestions: tuple[Suggestion, ...]) -> tuple[Offer, ...]:
        """One player's are mostly the last one's. The rest of what they rest on is public."""
        grounds = suggestions, view.may, me.host, me.acting, me.vote
        if grounds != self._offered[0]:
            self._offered = grounds, tuple(_offers(replace(view, me=me), suggestions))
        return self._offered[1]

    def _public_lines(self, view: View) -> Lines:
        game, company = self._game, self._company
        way = next((way for way in game.ways(view.settings, company) if way.on), None)
        said = slots(title=game.title, way=way.label if way else None)
        said |= succession_words.lines(view)
        if view.play:
            return said | game.lines(view.settings, view.play, company) | _paused(view)
        said |= slots(
            pitch=game.pitch,
            hint=way.line if way else None,
            score=_aboard(view),
            prompt=_next_up(view),
        )
        return said | game.lobby_lines(view.settings, view.lobby, company)


@keeping_last
def _company(players: tuple[Player, ...], queued: int) -> Company:
    return Company(
        names={p.seat: p.name for p in players},
        people=tuple(p.seat for p in players if not p.bot and not p.gone),
        head_count=sum(not p.gone for p in players) + queued,
        away=frozenset(p.seat for p in players if p.away),
    )


def _aboard(view: View) -> Phrase:
    here = sum(not player.away for player in view.players)
    return (
        plural("{n} is aboard", "{n} are aboard", here) if here else phrase("Nobody is aboard yet")
    )


def _next_up(view: View) -> Phrase:
    here = sum(not player.away for player in view.players)
    host = next((player.name for player in view.players if player.host), None)
    if (missing := view.fewest_players - here) > 0:
        return plural("Waiting for {n} more player", "Waiting for {n} more players", missing)
    if view.obstacle is Refusal.TOO_FEW_PLAYERS:
        crews, others = phrase("Two crews need players"), phrase("Waiting for players")
        return crews if view.crews > 1 else others
    if view.obstacle:
        return phrase("The game cannot start yet")
    return phrase("{name} starts the game", name=host) if host else phrase("Ready to start")


def _paused(view: View) -> Lines:
    if not view.paused:
        return {}
    if view.succession and view.succession.awaited:  # a notice says what for
        return slots(paused=phrase("Paused"), paused_hint=phrase("No finished round was lost."))
    away = [p.name for p in view.players if p.away and not p.gone and not p.benched]
    missing = (
        phrase("Waiting for {names}.", names=some_names(away, _MOST_NAMED_AWAY)) if away else None
    )
    why = {
        Paused.BY_HOST: phrase("Nothing is lost. The host will go on when you are ready."),
        Paused.RESTORED: phrase("The game is back."),
        Paused.SLEPT: phrase("The host's computer slept, so the clock was stopped."),
    }[view.paused]
    return slots(paused=phrase("Paused"), paused_hint=joined([why, missing]))


def _offers(view: View, suggestions: tuple[Suggestion, ...]) -> Iterator[Offer]:
    labels = {each.key: each.label for each in suggestions}
    own = _hosts_buttons(view) if view.me.host else {}
    first = {each.key: (actions.Adjust(*each.adjust),) for each in suggestions if each.adjust}
    for power, (label, action) in own.items():
        if power in view.may:
            yield Offer(power.value, labels.get(power, label), (*first.get(power, ()), action))
    for each in suggestions:
        if each.move is not None and not view.paused:
            yield Offer(each.key, each.label, (actions.Play(each.move, view.me.acting),))  # type: ignore[arg-type]
        elif each.vote is not None:
            votes = view.votes.get(each.vote, 0)
            line = plural("{n} vote", "{n} votes", votes) if votes else None
            yield Offer(
                each.key, each.label, (actions.Vote(each.vote),), line, view.me.vote == each.vote
            )
        elif each.adjust and each.key not in own and Power.START in view.may:
            yield Offer(each.key, each.label, (*first[each.key], actions.Start()))


def _hosts_buttons(view: View) -> dict[Power, tuple[Phrase, actions.Action]]:
    go_on = phrase("Stop waiting") if view.collecting else phrase("Go on")
    start = phrase("Play again") if view.phase == FINAL else phrase("Start")
    leave = phrase("Back to the lobby") if view.phase == FINAL else phrase("End the game")
    return {
        Power.START: (start, actions.Start()),
        Power.PRACTISE: (phrase("Practice round"), actions.Start(practice=True)),
        Power.GO_ON: (go_on, actions.GoOn()),
        Power.PAUSE: (phrase("Pause"), actions.Pause()),
        Power.RESUME: (phrase("Resume"), actions.Resume()),
        Power.END_GAME: (leave, actions.EndGame()),
    }
