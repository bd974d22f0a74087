"""Who is playing: finding one among many, keeping order, and adding people and bots."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from desktop.engine.names import LONGEST_NAME
from desktop.engine.room import actions
from desktop.engine.room.view import Player, Power, View
from desktop.engine.table import CREW_NAMES, CREW_SEATS, CrewId, Level, SeatId
from desktop.language import _
from desktop.language.phrases import worded
from desktop.language.refusals import refusal_words
from desktop.net.protocol.session import Answered
from desktop.ui.client.room_client import RoomClient
from desktop.ui.kit.choices import Switch
from desktop.ui.kit.layout import boxed, column, discard, row
from desktop.ui.kit.notice import Notice
from desktop.ui.kit.widgets import Act, Button, Field, Label, pop_menu
from desktop.ui.lobby.family import NameEntry
from desktop.ui.room.player_row import PlayerRow
from desktop.ui.room.sheets import RoomSheet
from desktop.ui.room.words import level_name


class PlayersSheet(RoomSheet):
    def __init__(self, client: RoomClient, offline: bool) -> None:
        super().__init__(_("Players"), client)
        later, self._offline = client.later, offline
        self.rows: dict[SeatId, PlayerRow] = {}
        self.sought = Field(_("Find a player"), _("Find a player"))
        self.sought.textChanged.connect(self._sift)
        self.sought.returnPressed.connect(self._open_the_only_one)
        shuffle = Button(_("Shuffle the crews"), later(actions.DealCrews(shuffle=True)), "small")
        self._deal = boxed(
            row(shuffle, Button(_("Even them out"), later(actions.DealCrews()), "small"))
        )
        self.notice = Notice()
        self._renamed: SeatId | None = None
        self.name = Field(_("New name"), longest=LONGEST_NAME)
        self.name.returnPressed.connect(self._rename)
        answers = Button(_("Cancel"), self._stop_renaming), Button(_("Rename"), self._rename)
        self._renaming = boxed(row((self.name, 1), *answers))
        self._renaming.hide()
        self._list, self._note = column(gap=3), Label(role="quiet")
        self._people = NameEntry(client, offline, _("Another player at this keyboard"))
        levels = (Button(level_name(lv), later(actions.AddBot(lv)), "small") for lv in Level)
        self._bots = boxed(row((Label(_("Add a bot"), "caption"), 1), *levels))
        self._closed = Switch(
            _("Close the room to newcomers"), lambda on: client.act(actions.CloseRoom(on))
        )
        self._muted = Switch(_("Mute the horns"), lambda on: client.act(actions.MuteHorns(on)))
        self._order = boxed(row((self._closed, 1), (self._muted, 1)))
        self._forgive = Button(_("Let everyone back in"), later(actions.LetBackIn()), "link")
        self.add(row((self.sought, 1), self._deal))
        self.fill(column(self._list, self._note, row(self._forgive, ...), ...))
        self.add(column(self.notice, self._renaming, self._people, self._bots, self._order, gap=8))
        client.answered.connect(self._answered)
        self.follow()
        if not self.sought.isHidden():
            self.setFocusProxy(self.sought)

    def show_view(self, view: View) -> None:
        may, players = view.may, {p.seat: p for p in view.players if not p.gone}
        for seat in self.rows.keys() - players.keys():
            discard(self.rows.pop(seat))
        for seat, player in players.items():
            if seat not in self.rows:
                self.rows[seat] = PlayerRow(player)
                self.rows[seat].clicked.connect(partial(self._open_menu, seat))
                self._list.add(self.rows[seat])
            self.rows[seat].show_player(player, view.crews > 1, any(self._entries(view, player)))
        self.sought.setVisible(view.capacity > CREW_SEATS or bool(self.sought.text()))
        self._deal.setVisible(Power.DEAL_CREWS in may)
        self._people.setVisible(Power.ADD_PLAYER in may)
        self._bots.setVisible(Power.ADD_BOT in may)
        self._order.setVisible(Power.KEEP_ORDER in may and not self._offline)
        self._closed.setChecked(view.closed)
        self._muted.setChecked(view.horns_muted)
        self._forgive.setVisible(Power.KEEP_ORDER in may and view.kept_out > 0)
        self._sift()

    def _found(self) -> set[SeatId]:
        return {seat for seat, each in self.rows.items() if each.matches(self.sought.text())}

    def _sift(self) -> None:
        found = self._found()
        for seat, each in self.rows.items():
            each.setVisible(seat in found)
        queue = self.client.view.queue if self.client.view else ()
        waiting = _("Waiting for a seat: {names}").format(names=", ".join(queue)) if queue else ""
        nobody = _("Nobody by that name.") if self.rows else _("Nobody is aboard yet")
        self._note.say(waiting if found else nobody)

    def _open_the_only_one(self) -> None:
        if len(found := self._found()) == 1:
            self.rows[found.pop()].click()

    def _open_menu(self, seat: SeatId, _checked: bool = False) -> None:
        self.notice.clear()
        view = self.client.view
        player = view and view.player(seat)
        if view and player and (entries := list(self._entries(view, player))):
            pop_menu(self.rows[seat], entries)

    def _entries(self, view: View, player: Player) -> Iterator[tuple[str, Act]]:
        me, may, seat, later = view.me, view.may, player.seat, self.client.later
        own = seat in me.seats
        if not me.seats and not player.bot and not me.kept_out and not me.host:
            yield _("This is me"), later(actions.ClaimSeat(seat))
        if Power.KEEP_ORDER in may:
            yield _("Rename"), partial(self._begin_renaming, player)
        if Power.DEAL_CREWS in may or (own and Power.JOIN_CREW in may):
            yield from self._moves(view, player)
        if me.host and not player.bot and not own:
            yield _("Make host"), partial(self._hand_over, seat)
        if own:
            words = _("Remove") if me.shared else _("Preside only") if me.host else _("Just watch")
            yield words, later(actions.Leave(seat))
        elif me.host:
            yield _("Remove"), later(actions.Remove(seat))
            if Power.KEEP_ORDER in may and not player.bot:
                yield _("Remove and keep out"), later(actions.Remove(seat, keep_out=True))

    def _moves(self, view: View, player: Player) -> Iterator[tuple[str, Act]]:
        sizes = Counter(each.crew for each in view.players if not each.gone)
        for crew in (crew for crew in range(view.crews) if crew != player.crew):
            name = worded(CREW_NAMES[crew])
            if sizes[crew] < CREW_SEATS:
                move = self.client.later(actions.JoinCrew(player.seat, crew))
                yield _("Move to: {crew}").format(crew=name), move
            elif Power.DEAL_CREWS in view.may:
                swap = partial(self._offer_swaps, player.seat, crew)
                yield _("Swap with one of: {crew}").format(crew=name), swap

    def _offer_swaps(self, seat: SeatId, crew: CrewId) -> None:
        view, later = self.client.view, self.client.later
        if view and seat in self.rows:
            members = (each for each in view.players if each.crew == crew and not each.gone)
            swaps = ((p.name, later(actions.JoinCrew(seat, crew, p.seat))) for p in members)
            pop_menu(self.rows[seat], swaps)

    def _hand_over(self, seat: SeatId) -> None:
        hand_over(self.client, seat, self.notice)

    def _begin_renaming(self, player: Player) -> None:
        self._renamed = player.seat
        self._renaming.show()
        self.name.setText(player.name)
        self.name.selectAll()
        self.name.setFocus()

    def _rename(self) -> None:
        if self._renamed is not None:
            self.client.act(actions.Rename(self._renamed, self.name.text()))

    def _stop_renaming(self) -> None:
        self._renamed = None
        self.setFocus()
        self._renaming.hide()

    def _answered(self, answer: Answered) -> None:
        """The page's own notice would lie under this sheet."""
        if answer.refusal:
            self.notice.say(refusal_words(answer.refusal))
        elif isinstance(answer.action, actions.Rename):
            self._stop_renaming()
            if self.sought.text():  # or they would drop out of sight with their old name
                self.sought.setText(self.name.text())
        elif isinstance(answer.action, actions.Remove) and self._found() <= {answer.action.seat}:
            self.sought.clear()


def hand_over(client: RoomClient, seat: SeatId, notice: Notice) -> None:
    """With a warning, if nobody would be there to take the controls."""
    player = client.view and client.view.player(seat)
    act = client.later(actions.HandOver(seat))
    if player and player.away:
        words = _("{name} is away, so nobody will have the controls for a while.")
        notice.ask(words.format(name=player.name), _("Hand over"), act)
    else:
        act()
