// Credit by name on the final screen: the podium, a remark for each player, and the crews' places.

import { h } from "../dom.js";
import { nameplate } from "../room/crews.js";
import { number } from "../words.js";
import { boat } from "../world/boats.js";
import { pennants, sailOf } from "./guesses.js";
import { someInTurn } from "./turning.js";

const STEPS = 3;
const SHORT_NAME = 11;

/** @param {BeamPage} page */
export const placed = ({ view }) =>
  view.play.pennants
    .filter(({ place }) => place)
    .sort((a, b) => b.count - a.count || a.seat - b.seat);

/** Only the top three are ranked. The rest are in the order that they came aboard.
 * @param {BeamPage} page */
export function honours(page) {
  const { play, players } = page.view;
  if (!play.pennants.length) return false;
  const ours = play.pennants.filter(({ seat }) =>
    players.some(
      (player) => player.seat === seat && (play.crew === null || player.crew === play.crew),
    ),
  );
  const short = play.pennants.every(({ seat }) => page.name(seat).length <= SHORT_NAME);
  const top = someInTurn(page, placed(page), STEPS);
  const stepped = short && top.length <= STEPS;
  /** @param {Pennants} won */
  const step = ({ seat, count, place }) => {
    const who = [boat(sailOf(page, seat), ".afloat"), h("b.name", page.name(seat))];
    const [nth, won] = [h("b.nth", `${place}`), pennants(count)];
    return h(`li.place-${place}`, stepped ? [who, h(".step", nth, won)] : [nth, who, won]);
  };
  /** @param {Pennants} won */
  const remark = ({ seat }) =>
    h(
      "li",
      { key: seat },
      boat(sailOf(page, seat)),
      h("p", h("b", page.name(seat)), " ", h("span", page.line(`remark/${seat}`))),
    );
  return h(
    ".honours",
    { "data-fit": page.stage && "both" },
    h(stepped ? "ol.rostrum" : "ol.rostrum-list", top.map(step)),
    h("ul.remarks", someInTurn(page, ours, short ? 3 : 2).map(remark)),
  );
}

/** @param {BeamPage} page */
export function places(page) {
  const { play } = page.view;
  /** @param {CrewStanding} standing */
  const row = ({ crew, place, total }) =>
    h(
      `li${place === 1 ? ".is-first" : ""}${crew === play.crew ? ".is-mine" : ""}`,
      { "--tint": `var(--crew-${crew})` },
      h("b.nth", `${place}`),
      nameplate(page, crew),
      h("b.so-far", number(total)),
    );
  const rows =
    play.standings.length > 4 ? Math.ceil(play.standings.length / 2) : play.standings.length;
  return rows > 0 && h("ol.places", { "--rows": rows }, play.standings.map(row));
}
