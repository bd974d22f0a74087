"""A game's options, drawn from what the view says of them. Nothing here knows a game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from desktop.engine.options import Alternative, Option, Value
from desktop.engine.room.actions import Adjust
from desktop.language import _
from desktop.language.numbers import number
from desktop.language.phrases import worded
from desktop.ui.client.room_client import RoomClient
from desktop.ui.kit.cards import Card, MenuPlate
from desktop.ui.kit.choices import Switch, Tile
from desktop.ui.kit.layout import Stack, column, discard, row
from desktop.ui.kit.virtual import virtual
from desktop.ui.kit.widgets import Button, Field, Label, pop_menu

Send = Callable[[Value], object]
_SHORT = 12  # letters in a label that needs no more than a small tile


class Control(QWidget):
    def __init__(self, option: Option, send: Send) -> None:
        super().__init__()
        self.option, self.send = option, send

    def show_option(self, option: Option) -> None:
        self.option = option

    def enter(self) -> None:
        """Send what has been typed, if anything."""


class SwitchControl(Control):
    def __init__(self, option: Option, send: Send) -> None:
        super().__init__(option, send)
        self.switch = Switch(worded(option.label), send, worded(option.line))
        self.setLayout(row(self.switch))

    def show_option(self, option: Option) -> None:
        self.switch.setChecked(bool(option.value))
        self.switch.explain(worded(option.line))


class ChoiceControl(Control):
    def __init__(self, option: Option, send: Send) -> None:
        super().__init__(option, send)
        small = all(not c.line and len(worded(c.label)) <= _SHORT for c in option.choices)
        self._tiles = [self._tile(choice, small) for choice in option.choices]
        across = min(len(self._tiles), 7) if small else 2
        cells = [*self._tiles, *(QWidget() for _gap in range(-len(self._tiles) % max(1, across)))]
        rows = (
            row(*((cell, 1) for cell in cells[first : first + across]), gap=7)
            for first in range(0, len(cells), max(1, across))
        )
        self.setLayout(column(_heading(option), *rows, gap=7, margin=(0, 6)))

    def show_option(self, option: Option) -> None:
        self.option = option
        for choice, tile in zip(option.choices, self._tiles, strict=True):
            tile.setChecked(choice.value == option.value)
            if isinstance(tile, Card):
                tile.say(worded(choice.label), worded(choice.line))

    def _tile(self, choice: Alternative, small: bool) -> Tile:
        label = worded(choice.label)
        tile = Tile(label) if small else Card(label, worded(choice.line), 62)
        tile.clicked.connect(lambda: self._chose(choice.value))
        return tile

    def _chose(self, value: Value) -> None:
        self.show_option(self.option)  # until the room says otherwise
        self.send(value)


class MenuControl(Control):
    """A choice in the room of one button."""

    def __init__(self, option: Option, send: Send) -> None:
        super().__init__(option, send)
        self._button = MenuPlate("", self._offer, 42)
        self.setLayout(row(self._button))

    def show_option(self, option: Option) -> None:
        self.option = option
        now = next((c.label for c in option.choices if c.value == option.value), None)
        self._button.say(f"{worded(option.label)}: {worded(now)}")

    def _offer(self) -> None:
        entries = ((worded(c.label), partial(self.send, c.value)) for c in self.option.choices)
        pop_menu(self._button, entries)


class NumberControl(Control):
    """What is typed stays until it is entered, whatever else changes."""

    def __init__(self, option: Option, send: Send) -> None:
        super().__init__(option, send)
        label = worded(option.label)
        self.field = Field(label, longest=9)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setAccessibleDescription(worded(option.line))
        self.field.editingFinished.connect(self.enter)
        self._trouble = Label(role="error")
        self._trouble.hide()
        less, more = Button("−", partial(self._step, -1)), Button("+", partial(self._step, 1))
        less.setAccessibleName(f"{label} −")
        more.setAccessibleName(f"{label} +")
        entry = row((_heading(option), 3), less, (self.field, 1), more, gap=7)
        self.setLayout(column(entry, self._trouble, gap=2, margin=(0, 6)))

    def show_option(self, option: Option) -> None:
        self.option = option
        if not self.field.isModified():
            self.field.setText("" if option.value is None else str(option.value))

    @virtual
    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.enter()

    def _typed(self) -> int | None:
        digits = "".join(self.field.text().split())
        return int(digits) if digits.isdecimal() else None

    def enter(self) -> None:
        least, most, typed = self.option.least, self.option.most, self._typed()
        if not self.field.isModified():
            return
        fits = typed is not None and least <= typed <= most
        words = _("Type a whole number from {least} to {most}.")
        self._trouble.say(words.format(least=number(least), most=number(most)))
        self._trouble.setVisible(not fits)
        if fits:
            self.field.setModified(False)
            self.send(typed)

    def _step(self, by: int) -> None:
        value, step = self._typed() or 0, self.option.step
        stepped = step * (value // step + 1 if by > 0 else (value - 1) // step)
        self.field.setText(str(min(max(stepped, self.option.least), self.option.most)))
        self.field.setModified(True)
        self.enter()


_KINDS = {"switch": SwitchControl, "choice": ChoiceControl, "number": NumberControl}


class OptionList(QWidget):
    """A control lasts as long as its option does, so neither the focus nor a draft is lost."""

    def __init__(self, client: RoomClient, in_a_row: bool = False) -> None:
        super().__init__()
        self.controls: dict[object, Control] = {}
        self._client = client
        self._kinds = _KINDS | {"choice": MenuControl} if in_a_row else _KINDS
        self._stack = row(gap=10) if in_a_row else column(gap=2)
        self._shares = {"switch": 2, "choice": 1, "number": 2} if in_a_row else {}
        self.setLayout(self._stack)

    def show_options(self, options: Sequence[Option]) -> None:
        wanted = {_shape(option): option for option in options}
        for shape in self.controls.keys() - wanted.keys():
            self._stack.removeWidget(self.controls[shape])
            discard(self.controls.pop(shape))
        for index, (shape, option) in enumerate(wanted.items()):
            if shape not in self.controls:
                send = partial(self._adjust, option.key)
                self.controls[shape] = self._kinds[option.kind](option, send)
                share = self._shares.get(option.kind, 0)
                self._stack.insertWidget(index, self.controls[shape], share)
            self.controls[shape].show_option(option)

    def enter(self) -> None:
        for control in self.controls.values():
            control.enter()

    def _adjust(self, key: str, value: Value) -> None:
        self._client.act(Adjust(key, value))


def _shape(option: Option) -> object:
    choices = tuple((choice.value, worded(choice.label)) for choice in option.choices)
    return option.key, option.kind, worded(option.label), choices


def _heading(option: Option) -> Stack:
    line = [Label(worded(option.line), "caption")] if option.line else []
    return column(Label(worded(option.label), "heading"), *line, gap=0)
