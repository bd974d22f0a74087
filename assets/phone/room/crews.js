// Who is in which crew.

import { h } from "../dom.js";
import { button } from "../parts.js";
import { _, number } from "../words.js";
import { emblem } from "../world/boats.js";

/** @param {number} crew */
export const crewName = (crew) =>
  [
    _("Otters"),
    _("Puffins"),
    _("Whales"),
    _("Crabs"),
    _("Seals"),
    _("Turtles"),
    _("Gulls"),
    _("Octopuses"),
  ][crew];

/** In a game, a table with one phone goes by its own name. @param {Page} page @param {number} crew */
export const called = (page, crew) => page.line(`table/${crew}`) || crewName(crew);

/** @param {Page} page @param {number} crew */
export const nameplate = (page, crew) =>
  h("b.crew-name", emblem(crew), h("span", called(page, crew)));

/** @param {View} view */
export const aboard = (view) => view.players.filter((player) => !player.gone);

/** One team is a room with one crew. @param {View} view */
export const crewsOf = (view) =>
  Array.from({ length: view.crews }, (_item, crew) =>
    aboard(view).filter((player) => view.crews === 1 || player.crew === crew),
  );

/** @param {number} crew @param {number} size */
export const crewTitle = (crew, size) => [
  emblem(crew),
  " ",
  h("b", crewName(crew)),
  " ",
  h("span.quiet", number(size)),
];

/** @param {Page} page @param {Player} player @param {string} title
 * @param {(crew: number) => void} [whenFull] in place of asking for a place that there is not */
export const crewPicker = (page, player, title, whenFull) =>
  h(
    "",
    { role: "group", "aria-label": title },
    h("h2", title),
    h(
      ".cards",
      crewsOf(page.view).map((members, crew) =>
        button(
          crewTitle(crew, members.length),
          whenFull && crew !== player.crew && members.length >= page.view.capacity / page.view.crews
            ? () => whenFull(crew)
            : () => page.act({ type: "join-crew", seat: player.seat, crew }),
          "",
          { "aria-pressed": crew === player.crew },
        ),
      ),
    ),
  );
