// Crews: the standings while the beacons are secret, and every beam at the reveal.

import { h } from "../dom.js";
import { clamp, mix } from "../parts.js";
import { called, nameplate } from "../room/crews.js";
import { number } from "../words.js";
import { lamp, LAMP_HEIGHT, lighthouse, TOWER_HEIGHT } from "../world/light.js";
import { widthOf } from "./labels.js";
import { theShip } from "./marks.js";
import { hops, rail } from "./rail.js";
import { watersOf, dawnOf, scaleOf } from "./sea.js";
import { toneOf } from "./timeline.js";
import { turn } from "./turning.js";

/** On a stage, in lines of text: the columns of names and of points, a row, and the ship's sky. */
const [NAMES, POINTS, ROW, SKY, LEAST_SKY] = [9, 8, 2.3, 4.8, 2.7];
const EMBLEM = 2.6;

/** @param {BeamPage} page */
function layout(page) {
  const { standings, reveal } = page.view.play;
  const widths = standings.map(({ crew }) => widthOf(page.line(`table/${crew}`), 1) + EMBLEM);
  const names = Math.max(NAMES, ...widths);
  const waters = watersOf(true, names, POINTS);
  const foot = waters.water - waters.text * (reveal ? 0.5 : 1.6);
  const crews = standings.length;
  const row = clamp(
    (foot - waters.text * SKY) / crews,
    Math.min(waters.text * 1.5, (foot - waters.text * LEAST_SKY) / crews),
    waters.text * ROW,
  );
  return { waters, names, row, top: foot - row * crews };
}

/** Who was closest in a crew. On a stage they stand beside its beam, by turns if they are many,
 * and a name that is too long even for that lies across it.
 * @param {BeamPage} page @param {CrewResult} aimed @param {number} ship
 * @param {Waters} [waters] a stage's */
function closestOf(page, { crew, beam }, ship, waters) {
  const { reveal } = page.view.play;
  const names = page.line(`closest/${crew}`);
  const [before, after] = [Math.min(beam.low, ship), 1 - Math.max(beam.high, ship)];
  const whole = { names, right: after > before, across: false };
  if (!names || !waters || !reveal) return names ? whole : null;
  const { x, small } = waters;
  /** @param {string} words */
  const fits = (words) => widthOf(words, small) + small < x(Math.max(before, after)) - x(0);
  if (fits(names)) return whole;
  const tied = reveal.guesses.filter((each) => each.crew === crew).map((g) => page.name(g.seat));
  return { ...whole, names: tied[turn(page, tied.length)], across: !tied.every(fits) };
}

/** @typedef {{result: RoundResult, moment: import("./timeline.js").Moment}} Telling */

/**
 * Until the ship has landed, the rows keep their old totals and order.
 * @param {BeamPage} page @param {Telling | null} telling
 */
export function crewBoard(page, telling) {
  const { standings, crew: mine } = page.view.play;
  /** @param {CrewStanding} standing */
  const before = ({ total, rounds }) => total - (telling ? rounds[rounds.length - 1] : 0);
  const earlier = telling
    ? [...standings].sort((a, b) => before(b) - before(a) || a.crew - b.crew)
    : standings;
  const moved = telling ? telling.moment.explained : 1;
  const { waters = undefined, names = 0, row = 0, top = 0 } = page.stage ? layout(page) : {};
  /** @param {CrewStanding} standing */
  const rowOf = (standing) => {
    const { crew, total } = standing;
    const won = telling && telling.result.crews.find((each) => each.crew === crew);
    const { swing = 1, points = 1, landed = false } = telling ? telling.moment : {};
    const closest =
      telling && won && landed && closestOf(page, won, telling.result.position, waters);
    return h(
      `li.crew-row${crew === mine ? ".is-mine" : ""}${closest && closest.across ? ".is-wordy" : ""}`,
      {
        key: crew,
        "--tint": `var(--crew-${crew})`,
        "--row": mix(earlier.indexOf(standing), standings.indexOf(standing), moved),
      },
      nameplate(page, crew),
      h(
        ".reach",
        won
          ? h(landed && won.outcome !== "hit" ? "i.crew-beam.is-dim" : "i.crew-beam", {
              role: "img",
              "aria-label": landed ? page.line(`verdict/${crew}`) : called(page, crew),
              "--low": mix((won.beam.low + won.beam.high) / 2, won.beam.low, swing),
              "--high": mix((won.beam.low + won.beam.high) / 2, won.beam.high, swing),
            })
          : h("span.quiet", page.line(`need/${crew}`)),
        telling && landed && !page.stage && h("i.answer-mark", { "--at": telling.result.position }),
        closest && h(`span.nearest${closest.right ? ".to-the-right" : ""}`, closest.names),
      ),
      h(
        `b.gained.${won && landed && won.points ? toneOf(won.outcome) : "quiet"}`,
        won && landed && (won.points ? `+${won.points}` : "0"),
      ),
      h("b.so-far", number(Math.round(mix(before(standing), total, points)))),
    );
  };
  const sizes = { "--top": `${top}px`, "--step": `${row}px`, "--names": names, "--points": POINTS };
  return h("ol.crew-board", sizes, (moved < 1 ? earlier : standings).map(rowOf));
}

/** On a stage: the scale under the rows, and the ship over them.
 * @param {BeamPage} page @param {CardView} card @param {Ship | null} ship */
export function crewSea(page, card, ship) {
  const { play } = page.view;
  const { waters, top } = layout(page);
  const { x, water, text, width } = waters;
  const horizon = Math.max(1, top - text * 0.5);
  const tower = Math.min(horizon / TOWER_HEIGHT, 1.2 * waters.size);
  const across = width - (POINTS * text) / 2.6;
  const answer =
    ship &&
    theShip(ship, { ...waters, water: horizon + text * 0.2, width: x(1) + text * 2 }, horizon);
  return scaleOf(page, waters, {}, [
    h("path", { d: `M0 ${horizon}h1`, "data-horizon": dawnOf(play) }),
    lighthouse(across, horizon + 5 * tower, tower),
    lamp(across, horizon - (LAMP_HEIGHT - 5) * tower, tower * 0.6),
    h("g", !play.reveal && card.scale.kind === "log" && hops(play.ticks, card, waters, [])),
    rail(play.ticks, card, waters),
    ship && h("path.plumb", { opacity: ship.seen, d: `M${x(ship.position)} ${horizon}V${water}` }),
    answer && [answer.vessel, answer.number],
  ]);
}
