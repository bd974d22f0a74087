// The final screen: the harbour at dawn, and the ships that came home.

import { h } from "../dom.js";
import { button, ease } from "../parts.js";
import { called } from "../room/crews.js";
import { _, number, pick, points, sentences } from "../words.js";
import { art } from "../world/art.js";
import { emblem, icon } from "../world/boats.js";
import { horizon } from "../world/horizon.js";
import { glow } from "../world/light.js";
import { honours, placed, places } from "./honours.js";
import { lines } from "./panes.js";
import { savePostcard } from "./postcard.js";
import { toneOf } from "./timeline.js";
import { turn } from "./turning.js";

const BERTHS_ON_A_STAGE = 5;
const MOST_LETTERS_OF_NAMES = 100;

/** @param {RoundResult} result @param {number} n */
function moored(result, n) {
  const home = result.outcome === "hit";
  const size = home ? Math.min(1, 0.7 + result.points / 2000) : 0.6;
  return icon(home ? ".ship.afloat" : ".ship", "-104 -162 208 176", [
    home && glow("light", 0, 4, 130, 20, 0.6),
    h(
      "g",
      { filter: !home && "url(#in-fog)" },
      art("ship", 0, home ? 0 : -24, size, `player-${n % 12}`),
    ),
    !home && [-40, 40].map((x) => glow("fog", x, -44, 110, 44, 0.55)),
  ]);
}

/** @param {BeamPage} page @param {RoundResult} result @param {number} n @param {boolean} named */
function berth(page, result, n, named) {
  const late = 0.3 + (n % BERTHS_ON_A_STAGE) * 0.25;
  return h(
    `li.homecomer.${result.outcome === "hit" ? "is-home" : "is-lost"}`,
    { "--n": n, "--shown": ease(page.progress(late, late + 1)), "aria-current": named },
    moored(result, n),
    result.points
      ? h(`b.worth.${toneOf(result.outcome)}`, `+${number(result.points)}`)
      : h("b.worth.lost", _("lost in the fog")),
    !page.stage && h("p", pick(result.card.texts)),
    h("b.answer", page.line(`answer/${n + 1}`)),
  );
}

/** Five ships at a time, or the crews, and each question in turn. @param {BeamPage} page */
function moorings(page) {
  const { results, standings } = page.view.play;
  const named = turn(page, results.length);
  const first = named - (named % BERTHS_ON_A_STAGE);
  const some = results.slice(first, first + BERTHS_ON_A_STAGE);
  const answer = standings.length > 0 && [" ", h("b", page.line(`answer/${named + 1}`))];
  return h(
    ".moorings",
    places(page) ||
      h(
        "ol.homecomers",
        some.map((result, n) => berth(page, result, first + n, first + n === named)),
      ),
    h(
      ".caption",
      { "data-fit": "both", key: named },
      h("p", h("b.light", `${named + 1}. `), pick(results[named].card.texts), answer),
    ),
    h("p.tonight", page.line("votes") || page.line("tonight")),
  );
}

/** A crew's people, where they are few enough to be read from across a room.
 * @param {BeamPage} page @param {CrewStanding} standing */
function aboard({ view }, { crew, players, seat }) {
  const people = view.players.filter((player) => player.crew === crew).slice(0, players);
  const names = people.map(({ name }) => name).join(", ");
  return seat === null && names.length <= MOST_LETTERS_OF_NAMES && names;
}

/** @param {BeamPage} page @returns {Postcard} */
function told(page) {
  const { total, results, standings } = page.view.play;
  return {
    title: page.line("prompt"),
    figure: number(total),
    rank: page.line("crew") || page.line("rank"),
    notes: lines(page, "hint", "best", "steering", "keeper", "note", page.stage ? "" : "tonight"),
    standings: [
      ...standings.map(
        ({ place, crew, total }) => `${place}. ${called(page, crew)} · ${points(total)}`,
      ),
      ...placed(page).map(
        ({ place, seat }) => `${place}. ${page.name(seat)} · ${page.line(`remark/${seat}`)}`,
      ),
    ],
    results: results.map((result, n) => ({ ...result, said: page.line(`answer/${n + 1}`) })),
  };
}

/** @param {BeamPage} page @returns {BeamScene} */
export function harbour(page) {
  const { total, results, standings, crew, pennants } = page.view.play;
  const card = told(page);
  const counted = Math.round(total * ease(page.progress(0, 1.5)));
  const scorers = standings.filter((each) =>
    crew === null ? each.place === 1 : each.crew === crew,
  );
  const scorer = scorers.length === 1 && emblem(scorers[0].crew);
  const own = page.line("mine");
  const winners = page.stage && scorers.length === 1 && aboard(page, scorers[0]);
  return {
    says: sentences([card.title, points(total), card.rank, ...card.notes, own]),
    body: h(
      page.stage ? ".beam.harbour" : ".beam.harbour.scrolls",
      { tabindex: !page.stage && 0 },
      h(
        pennants.length ? ".daybreak.is-shared" : ".daybreak",
        h(
          ".headline",
          { "data-fit": page.stage && "both" },
          h("h1", h("span", card.title), h("b.figure", number(counted), scorer)),
          h("p.rank", card.rank),
          h(
            ".notes",
            winners && h("p", winners),
            card.notes.map((note) => h("p", note)),
            own && h("p.remark", own),
          ),
        ),
        page.stage && honours(page),
        horizon({ dawn: 1, across: page.stage ? 0.95 : 0.88, light: "off" }),
      ),
      page.stage
        ? moorings(page)
        : h(
            ".quay",
            places(page),
            honours(page),
            h(
              "ol.homecomers",
              results.map((result, n) => berth(page, result, n, false)),
            ),
            button(_("Save as a picture"), () => savePostcard(card)),
          ),
    ),
  };
}
