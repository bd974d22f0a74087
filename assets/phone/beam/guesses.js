// Open guesses: each player's boat sails to its place on the scale, under their name.

import { h } from "../dom.js";
import { _, ngettext, number } from "../words.js";
import { boat, boatAt, icon } from "../world/boats.js";
import { spread, widthOf } from "./labels.js";
import { label } from "./rail.js";

const CLOSEST = 2;
const ANSWERS_PLATE = 3.1; // how far above the water it can reach, in lines
const BOAT = { width: 158, height: 146 };
const PENNANT = "M0 0v-30m0 1l24 8-24 8z";

/** @param {BeamPage} page @param {SeatId} seat */
export const sailOf = ({ view }, seat) =>
  (view.players.find((player) => player.seat === seat) || { colour: 0 }).colour;

/** @param {number} count */
export const pennants = (count) =>
  h(
    "b.pennants",
    { role: "img", "aria-label": ngettext("{n} pennant", "{n} pennants", count) },
    icon(".pennant", "-4 -32 30 34", h("path", { d: PENNANT })),
    number(count),
  );

/** @typedef {{guess: OpenGuess, words: string[], left: number, width: number}} Plate */

/**
 * Neighbours take turns among as few lanes as leave each near its place. Null if they do not fit.
 * @param {Plate[]} plates from left to right @param {number} most @param {Waters} waters
 */
function inLanes(plates, most, { width, small }) {
  let found = null;
  for (let count = 1; count <= most; count++) {
    const wanted = Array.from({ length: count }, (_lane, lane) =>
      plates.filter((_plate, n) => n % count === lane),
    );
    const full = wanted.some(
      (lane) => lane.reduce((sum, { width }) => sum + width + small / 3, 0) > width,
    );
    if (full) continue;
    found = wanted.map((lane) => spread(lane, width, small / 3));
    const near = found.every((lane, k) =>
      lane.every(({ left }, n) => Math.abs(left - wanted[k][n].left) < small * 2),
    );
    if (near) break;
  }
  return found;
}

/**
 * As much is said of each boat as there is room for, down to its sail alone.
 * @param {BeamPage} page @param {Reveal} reveal @param {OpenGuess[]} guesses
 * @param {Waters} waters @param {number} room
 */
function arranged(page, { result }, guesses, waters, room) {
  const { x, small } = waters;
  /** @type {((name: string, said: string) => string[])[]} */
  const wordings = [
    (name, said) => [name, said],
    (name, said) => [`${name}  ${said}`],
    (name) => [name],
    () => [],
  ];
  for (const wording of wordings) {
    const height = small * (wording("", "").length > 1 ? 2.75 : 1.45);
    const plates = guesses.map((guess) => {
      const words = wording(page.name(guess.seat), number(guess.number, result.card.year));
      const width =
        Math.max(0, ...words.map((word) => widthOf(word, small) + small * 0.7)) + height;
      return { guess, words, width, left: x(guess.position) - width + height / 2 };
    });
    const lanes = inLanes(plates, Math.max(1, Math.floor(room / height)), waters);
    if (lanes && (height <= room || !plates[0].words.length)) return { lanes, height };
  }
  return { lanes: [], height: 0 };
}

/**
 * @param {BeamPage} page @param {Reveal} reveal @param {OpenGuess[]} guesses in order along the scale
 * @param {import("./timeline.js").Moment} moment
 * @param {number} sky how many lines of text are to be left free at the top
 * @returns {Sight["boats"]}
 */
export const boatsOf = (page, reveal, guesses, moment, sky) => (waters) => {
  const { x, water, text, small } = waters;
  // On a small sea the names give way to the answer's plate, and the sails stay in sight.
  const least = Math.min(text * ANSWERS_PLATE, water - small * 1.45);
  const headroom = Math.min(text * (sky > 4 ? 4.6 : 3.7), Math.max(water * 0.55, least));
  const { lanes, height } = arranged(page, reveal, guesses, waters, water - headroom - sky * text);
  /** @param {(plate: Plate, foot: number, sail: number) => Child} draw */
  const each = (draw) =>
    h(
      "g",
      { opacity: Math.min(1, moment.boats * 3) },
      lanes.map((lane, n) =>
        lane.map((plate) => {
          const sail = sailOf(page, plate.guess.seat);
          const left = plate.left - (1 - moment.boats) * text * 6;
          return h(
            "g.tinted",
            { "--tint": `var(--player-${sail})` },
            draw({ ...plate, left }, water - headroom - n * height, sail),
          );
        }),
      ),
    );
  return {
    headroom,
    lines: each(({ guess, left, width }, foot) => [
      h("path.leader", {
        d: `M${left + width - height / 2} ${foot}L${x(guess.position)} ${water}`,
      }),
      h("circle", { cx: x(guess.position), cy: water, r: text * 0.33 }),
    ]),
    marks: each(({ guess, words, left, width }, foot, sail) => {
      const [mast, tall] = [left + width - height / 2, height - small * 0.15];
      const won = moment.landed ? guess.pennants : 0;
      const flag = (/** @type {number} */ n) =>
        h("path.pennant", {
          d: PENNANT,
          transform: `translate(${mast + tall * (0.3 + n * 0.2)} ${foot - tall * 0.55}) scale(${tall / 62})`,
        });
      return [
        words.length > 0 &&
          h(won === CLOSEST ? "rect.plate.closest" : "rect.plate", {
            x: left,
            y: foot - tall,
            width: width - height,
            height: tall,
            rx: small * 0.4,
          }),
        words.map((word, n) =>
          label(
            n ? ".said" : ".name",
            word,
            left + small * 0.35,
            foot - tall + small * (1.02 + n * 1.22),
            small,
          ),
        ),
        boatAt(sail, mast, foot, Math.min(tall / BOAT.height, height / BOAT.width)),
        Array.from({ length: won }, (_flag, n) => flag(n)),
      ];
    }),
  };
};

/** The same in words, which a small sea has no room for.
 * @param {BeamPage} page @param {CardView} card @param {OpenGuess[]} guesses */
export const guessList = (page, card, guesses) =>
  h(
    page.stage ? "ul.unseen" : "ul.players-told",
    { "aria-label": _("Open guesses") },
    guesses.map(({ seat, number: said, pennants: won }) =>
      h(
        "li",
        boat(sailOf(page, seat)),
        h("span.name", page.name(seat)),
        won > 0 && pennants(won),
        h("b.said", number(said, card.year)),
      ),
    ),
  );
