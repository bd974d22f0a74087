"""Light Between Numbers, as a room plays it."""

from collections.abc import Iterator, Mapping
from random import Random

from msgspec.structs import replace

from desktop.engine.beam import (
    bot,
    buttons,
    dealing,
    harbour_lines,
    lights,
    lobby,
    own_lines,
    round_lines,
    rounds,
    secrecy,
)
from desktop.engine.beam.lobby import BeamLobby
from desktop.engine.beam.phases import step
from desktop.engine.beam.result import COLUMNS, CREW_COLUMN, BeamResult, recorded
from desktop.engine.beam.scoring import Outcome
from desktop.engine.beam.settings import ROUNDS, USUAL_TEAM, BeamSettings, HouseRule
from desktop.engine.beam.state import BeamState, Phase
from desktop.engine.beam.view import BeamView
from desktop.engine.beam.viewing import Views, pictures
from desktop.engine.chart import lines as chart_lines
from desktop.engine.game import Game
from desktop.engine.options import toggled
from desktop.engine.phrase import Lines, phrase
from desktop.engine.questions.bank import ABOUT_US, PICTURES, Asked, Doubted, Effect, QuestionBank
from desktop.engine.refusal import Refusal
from desktop.engine.step import Move
from desktop.engine.table import (
    CREW_SEATS,
    Company,
    Dealer,
    Level,
    SeatId,
    Seating,
    Table,
)


class BeamGame(Game[BeamSettings, BeamState, BeamView, BeamLobby, BeamResult]):
    title = phrase("Light Between Numbers")
    pitch = phrase(
        "Guess a number in secret, then steer the beam together. "
        "The narrower the beam, the more it scores."
    )
    columns = (*COLUMNS, CREW_COLUMN)
    features = (PICTURES, ABOUT_US, "crews", "keeper", HouseRule.OPEN_GUESSES.value, lights.FEATURE)
    released = True

    ways = staticmethod(lobby.ways)
    options = staticmethod(lobby.options)
    adjust = staticmethod(lobby.adjust)
    lobby_lines = staticmethod(lobby.lines)
    step = staticmethod(step)
    play = staticmethod(rounds.play)
    close = staticmethod(rounds.close)
    read = staticmethod(rounds.read)
    secrets = staticmethod(secrecy.secrets)
    forget = staticmethod(secrecy.forgotten)
    views = staticmethod(Views)
    pictures = staticmethod(pictures)
    suggestions = staticmethod(buttons.suggestions)

    def default_settings(self) -> BeamSettings:
        return BeamSettings()

    def seating(self, settings: BeamSettings) -> Seating:
        crews = 1 if settings.chart else settings.crews
        return Seating(
            fewest=min(crews, 2), most=crews * CREW_SEATS, crews=crews, latecomers=crews > 1
        )

    def obstacle(self, settings: BeamSettings, table: Table, bank: QuestionBank) -> Refusal | None:
        if settings.chart and lights.chosen(settings, bank) is None:
            return Refusal.BAD_SETTINGS
        settings = lights.as_played(settings, bank)
        if not lobby.enough(settings, bank):
            return Refusal.TOO_FEW_QUESTIONS
        guessers = {
            table.crews.get(seat) for seat in table.seats if seat != _keeper(settings, table)
        }
        return Refusal.TOO_FEW_PLAYERS if len(guessers) < self.seating(settings).fewest else None

    def needs(
        self, settings: BeamSettings, state: BeamState | None, bank: QuestionBank
    ) -> set[str]:
        photos = settings.quiz and any(
            bank.stock(p, False).photos for p in bank.chosen(settings.packs)
        )
        needed = {
            "crews": settings.crews > 1,
            "keeper": settings.quiz and settings.keeper is not None,
            HouseRule.OPEN_GUESSES.value: settings.has(HouseRule.OPEN_GUESSES),
            PICTURES: photos,
            lights.FEATURE: settings.chart or (state is not None and state.voyage is not None),
            ABOUT_US: state is not None and state.phase is Phase.COUNT,
        }
        return {feature for feature, is_needed in needed.items() if is_needed}

    def terms(self, settings: BeamSettings, bank: QuestionBank) -> str:
        chart, settings = lights.chosen(settings, bank), lights.as_played(settings, bank)
        length = dealing.length(settings, bank)
        differences = {
            "open": settings.has(HouseRule.OPEN_GUESSES),
            "kids": settings.kids,
            "own": not bank.own.isdisjoint(bank.chosen(settings.packs)),
            "quiz:" + ",".join(settings.packs): settings.quiz,
            f"{length}-rounds": length != ROUNDS,
            "crews": settings.crews > 1,
            f"light-{chart and chart.light.number}": chart is not None,
        }
        return "+".join(name for name, differs in differences.items() if differs)

    def start(self, settings: BeamSettings, table: Table, dealer: Dealer) -> BeamState:
        voyage = None if table.practice else lights.set_sail(settings, dealer)
        settings = lights.as_played(settings, dealer.bank)
        keeper = None if table.practice else _keeper(settings, table)
        if table.practice:
            settings = BeamSettings(
                house_rules=toggled(settings.house_rules, HouseRule.OPEN_GUESSES, False)
            )
        if table.theme in dealer.bank.by_id and not settings.packs:
            settings = replace(settings, packs=(table.theme,))
        small = settings.crews == 1 and len(set(table.seats) - {keeper}) < USUAL_TEAM
        rules = toggled(settings.house_rules, HouseRule.TWO_PLAYERS, small and not table.practice)
        state = BeamState(
            settings=replace(settings, house_rules=rules),
            seats=(),
            bots=frozenset(),
            practice=table.practice,
            phase=Phase.CARD,
            round=None,
            rounds=1 if table.practice else dealing.length(settings, dealer.bank),
            keeper=keeper,
            cards_shown=0,
            voyage=voyage,
        )
        state = self.reseat(state, table)
        return dealing.next_round(replace(state, spare=dealing.spare_cards(state, dealer)), dealer)

    def release(self, state: BeamState, seat: SeatId) -> BeamState:
        """The open round's quorum still counts the seat (the ruling “Active”)."""
        return replace(
            state,
            seats=tuple(other for other in state.seats if other != seat),
            crews={other: crew for other, crew in state.crews.items() if other != seat},
            keeper=None if seat == state.keeper else state.keeper,
        )

    def reseat(self, state: BeamState, table: Table) -> BeamState:
        seats = tuple(seat for seat in table.seats if seat != state.keeper)
        crews = {seat: table.crews[seat] for seat in seats} if state.in_crews else {}
        return replace(state, seats=seats, crews=crews, bots=table.bots, own_bots=table.own_bots)

    def seal(self, state: BeamState, seat: SeatId) -> BeamState:
        return replace(state, round=state.round and secrecy.sealed(state, state.round, seat))

    def reopen(self, forgotten: BeamState, dealer: Dealer) -> BeamState:
        state, bank = self.forget(forgotten), dealer.bank  # again, as it may be another host's
        if state.phase is Phase.FINAL:
            return state
        state = replace(state, voyage=lights.carried_over(state.voyage, bank))
        if any(pack not in (*bank.by_id, *bank.kinds) for pack in state.settings.packs):
            settings = replace(state.settings, packs=(), quiz=False)
            state = replace(state, settings=settings, lost_packs=True)
        return rounds.go_on(replace(state, spare=dealing.spare_cards(state, dealer)), dealer)

    def effects(self, before: BeamState | None, after: BeamState) -> Iterator[Effect]:
        round, voyage = after.round, after.voyage
        arrives = after.phase is Phase.FINAL and before and before.phase is not Phase.FINAL
        if voyage and voyage.kept and arrives:
            yield lights.sailed(after, voyage)
        if round is None or after.practice:
            return
        if before is None or before.round is None or before.cards_shown != after.cards_shown:
            yield Asked(round.card.key, max(1, round.card.times))
        elif before.round.doubted != round.doubted:
            yield Doubted(round.card.key, round.doubted)

    def view(self, state: BeamState, seat: SeatId | None) -> BeamView:
        return Views(state)(seat)

    def between_turns(self, view: BeamView) -> BeamView:
        """Each player at one keyboard has the same time to look at a picture."""
        drawn = view.card if view.card and view.card.drawn else None
        return replace(view, card=replace(drawn, picture=None)) if drawn else view

    def while_paused(self, view: BeamView) -> BeamView:
        """A pause is no long look at a picture that shows for a moment only."""
        return self.between_turns(view) if view.rules.glimpse and not view.reveal else view

    def hunch(self, state: BeamState, seat: SeatId) -> int | None:
        return state.round.hunches.get(seat) if state.round else None

    def bot_move(self, view: BeamView, hunch: int | None, level: Level, rng: Random) -> Move | None:
        return bot.move(view, hunch, rng)

    def result(self, state: BeamState) -> BeamResult | None:
        over = state.phase is Phase.FINAL
        return recorded(self.view(state, None), state.settings.house_rules) if over else None

    def tally(self, result: BeamResult) -> Mapping[str, int]:
        if result.standings:
            return {
                harbour_lines.WINS[each.crew]: 1 for each in result.standings if each.place == 1
            }
        return {harbour_lines.SHIPS: sum(each.outcome is Outcome.HIT for each in result.rounds)}

    def lines(self, settings: BeamSettings, view: BeamView, company: Company) -> Lines:
        if view.phase is Phase.FINAL:
            said, arrival = harbour_lines.lines(view, company), view.arrival
            return said | (chart_lines.of_arrival(arrival, view.total, company) if arrival else {})
        said = round_lines.lines(settings, view, company)
        if view.lost_packs:
            said["note"] = phrase("That pack is not on this computer, so the questions are others.")
        return said

    def own_lines(self, settings: BeamSettings, view: BeamView, company: Company) -> Lines:
        if view.phase is Phase.FINAL:
            return harbour_lines.own_lines(view, company)
        return own_lines.lines(settings, view, company)

    lobby = staticmethod(lobby.lobby)


def _keeper(settings: BeamSettings, table: Table) -> SeatId | None:
    here = settings.quiz and settings.keeper in table.seats and settings.keeper not in table.bots
    return settings.keeper if here else None
