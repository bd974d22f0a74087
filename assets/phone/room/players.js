// Everyone in the room, and what the host can do about each.

import { h } from "../dom.js";
import { button, toggle } from "../parts.js";
import { _ } from "../words.js";
import { boat } from "../world/boats.js";
import { sheetButtons } from "./confirm.js";
import { aboard, crewName, crewPicker, crewsOf, crewTitle } from "./crews.js";

const FEW = 12;

const levels = () => [_("Beginner"), _("Steady"), _("Expert")];

/** @param {Shell} shell */
const typing = (shell) => (/** @type {{target: HTMLInputElement}} */ event) =>
  shell.set({ typed: event.target.value });

/** @param {Page} page @param {Shell} shell */
export function playersSheet(page, shell) {
  const { view } = page;
  const sought = (shell.local.typed || "").trim().toLowerCase();
  const found = crewsOf(view).map((members, crew) => {
    const rows = members.filter(({ name }) => name.toLowerCase().includes(sought));
    return (
      rows.length > 0 &&
      h(
        "",
        view.crews > 1 && h("h2", crewTitle(crew, members.length)),
        h(
          "ul.players",
          rows.map((player) => row(page, shell, player)),
        ),
      )
    );
  });
  const many = aboard(view).length > FEW;
  const search = {
    type: "search",
    "aria-label": _("Find a player"),
    placeholder: _("Find a player"),
  };
  return [
    h("h1", _("Players")),
    many && h("input.field.words", { ...search, autocomplete: "off", oninput: typing(shell) }),
    // They come first, so that no arrival pushes them from under a finger.
    !sought && order(page),
    found,
    sought && !found.some(Boolean) && h("p.quiet", _("Nobody here has that name.")),
  ];
}

/** @param {Page} page @param {Shell} shell @param {Player} player */
function row(page, shell, player) {
  const notes = [
    page.view.me.seats.includes(player.seat) && _("you"),
    player.host && _("host"),
    player.bot && _("bot"),
    player.level && levels()[player.level - 1].toLowerCase(),
    player.away && _("away"),
  ];
  const face = [
    boat(player.colour),
    h("span", h("b", player.name), h("small", notes.filter(Boolean).join(", "))),
  ];
  const open = () => shell.set({ sheet: player.seat });
  return h(
    "li",
    { key: player.seat },
    page.may("remove") ? button(face, open, ".player") : h(".player", face),
  );
}

/** @param {Page} page */
function order(page) {
  const { closed, horns_muted: muted, kept_out: keptOut } = page.view;
  /** @param {string} label @param {Action} action */
  const does = (label, action, enabled = true) =>
    button(label, () => page.act(action), "", { disabled: !enabled });
  const bots = levels().map((name, n) =>
    does(name, { type: "add-bot", level: /** @type {Level} */ (n + 1) }, page.may("add-bot")),
  );
  return (
    page.may("keep-order") &&
    h(
      ".stack",
      h(
        "",
        { role: "group", "aria-label": _("Add a bot") },
        h("h2", _("Add a bot")),
        h(".flow", bots),
      ),
      page.may("deal-crews") &&
        h(
          ".flow",
          does(_("Shuffle the crews"), { type: "deal-crews", shuffle: true }),
          does(_("Even them out"), { type: "deal-crews", shuffle: false }),
        ),
      toggle(_("Close the room to newcomers"), closed, () =>
        page.act({ type: "close-room", closed: !closed }),
      ),
      toggle(_("Mute the horns"), muted, () => page.act({ type: "mute-horns", muted: !muted })),
      keptOut > 0 && does(_("Let everyone back in"), { type: "let-back-in" }),
    )
  );
}

/** @param {Page} page @param {Shell} shell @param {Player} player */
export function playerSheet(page, shell, player) {
  const { seat, name } = player;
  const { swap } = shell.local;
  if (swap !== null && page.may("deal-crews")) return swapSheet(page, shell, player, swap);
  const { does, dares } = sheetButtons(page, shell, "players");
  const other = !page.view.me.seats.includes(seat);
  const typed = shell.local.typed === null ? name : shell.local.typed;
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    page.act({ type: "rename", seat, name: typed });
  };
  const field = {
    name: "answer",
    value: typed,
    maxlength: 24,
    autocomplete: "off",
    "aria-label": _("Name"),
  };
  /** @type {Action} */
  const handOver = { type: "hand-over", seat };
  const warning = _("{name} is away, so nobody will have the controls for a while.", { name });
  const away = [warning, _("Sure? Tap again")].join(" ");
  return [
    h(".portrait", boat(player.colour)),
    h("h1", name),
    h(
      "form.stack",
      { onsubmit },
      h("input.field.words", { ...field, oninput: typing(shell) }),
      h("button", { disabled: typed === name }, _("Rename")),
    ),
    page.may("deal-crews") && crewPicker(page, player, _("Crew"), (swap) => shell.set({ swap })),
    other && [
      !player.bot &&
        (player.away
          ? dares(_("Hand over the controls"), handOver, away)
          : does(_("Hand over the controls"), handOver)),
      dares(_("Remove from the room"), { type: "remove", seat }),
      !player.bot && dares(_("Remove and keep out"), { type: "remove", seat, keep_out: true }),
    ],
  ];
}

/** @param {Page} page @param {Shell} shell @param {Player} player @param {number} crew */
function swapSheet(page, shell, { seat, name }, crew) {
  const { does } = sheetButtons(page, shell, seat);
  const members = crewsOf(page.view)[crew] || [];
  return [
    h("h1", name),
    h("h2", _("Swap with one of: {crew}", { crew: crewName(crew) })),
    members.map((other) => does(other.name, { type: "join-crew", seat, crew, swap: other.seat })),
  ];
}
