// The host's choices: the game, the way to play it, and its options, as the room describes them.

import { h } from "../dom.js";
import { button, clamp, mainButton, toggle } from "../parts.js";
import { _, worded } from "../words.js";
import { card } from "./offers.js";

/** The groups of options that have a sheet each. @returns {Record<string, string>} */
export const groupTitles = () => ({
  packs: _("Questions"),
  quiz: _("My quiz"),
  options: _("Options"),
});

/** @param {Page} page @param {string} group */
const optionsIn = (page, group) => page.view.says.options.filter((each) => each.group === group);

/** @param {string} title @param {string} kind @param {Child} content */
const section = (title, kind, content) =>
  h("", { role: "group", "aria-label": title }, h("h2", title), h(kind, content));

/** @param {Page} page @param {Shell} shell */
export function setUp(page, shell) {
  const { games, ways } = page.view.says;
  const titles = groupTitles();
  const groups = Object.keys(titles).filter((group) => optionsIn(page, group).length);
  return [
    section(
      _("Game"),
      ".cards",
      games.map((game) => card(page, { ...game, line: null })),
    ),
    ways.length > 1 &&
      section(
        _("How are you playing?"),
        ".stack",
        ways.map((way) => card(page, way)),
      ),
    h(
      ".stack",
      optionsIn(page, "main").map((each) => option(page, each)),
    ),
    h(
      ".cards",
      groups.map((sheet) => button(titles[sheet], () => shell.set({ sheet }))),
      button(_("Players"), () => shell.set({ sheet: "players" })),
    ),
  ];
}

/** @param {Page} page @param {Shell} shell @param {string} group */
export function optionSheet(page, shell, group) {
  const close = () => shell.set({ sheet: null });
  const options = optionsIn(page, group);
  /** @param {LobbyOption} each */
  const mixes = (each) => group === "packs" && each.kind === "switch";
  const mix = options.filter(mixes).map((each) => option(page, each));
  const title = groupTitles()[group];
  return {
    body: [
      h("h1", title),
      options
        .filter((each) => !mixes(each))
        .map((each) => option(page, each, title, group === "packs" ? close : undefined)),
      mix.length > 0 && h("details", h("summary", _("Mix several packs")), h(".stack", mix)),
    ],
    dock: [h("p.light", page.line("warning")), mainButton(_("Done"), close)],
  };
}

/** @param {Page} page @param {LobbyOption} offered @param {string} [title] that is over it already
 * @param {() => void} [chosen] */
function option(page, offered, title, chosen) {
  const { key, label, line, kind, value, choices } = offered;
  const [name, note] = [worded(label), worded(line)];
  /** @param {LobbyOption["value"]} value */
  const adjust = (value) => page.act({ type: "adjust", key, value });
  if (kind === "switch") return toggle(name, !!value, () => adjust(!value), note);
  const alternatives = choices.map((choice) =>
    button(
      [h("b", worded(choice.label)), choice.line && h("small", worded(choice.line))],
      () => adjust(choice.value) && chosen && chosen(),
      "",
      { "aria-pressed": choice.value === value },
    ),
  );
  /** A quiz can be played with one tap. @param {Tag} choice @param {number} n */
  const playable = (choice, n) => {
    const play = () => adjust(choices[n].value) && page.act({ type: "start" });
    const label = `${_("Start")}: ${worded(choices[n].label)}`;
    return h(".playable", choice, button(_("Start"), play, ".go", { "aria-label": label }));
  };
  const list =
    key === "quiz"
      ? h(".stack", alternatives.map(playable))
      : h(choices.some((choice) => choice.line) ? ".cards" : ".flow", alternatives);
  return h(
    ".option",
    { key, role: "group", "aria-label": name },
    name !== title && h("h2", name),
    note && h("small", note),
    kind === "number" ? stepper(name, Number(value), offered, adjust) : list,
  );
}

/**
 * @param {string} name @param {number} value @param {LobbyOption} range
 * @param {(value: number) => void} adjust
 */
function stepper(name, value, { least, most, step }, adjust) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const typed = /\d/.test(target.value) ? clamp(Math.round(+target.value), least, most) : value;
    target.value = `${typed}`;
    adjust(typed);
  };
  /** @param {string} sign @param {string} label @param {number} by */
  const nudge = (sign, label, by) => {
    const next = clamp((by > 0 ? Math.floor : Math.ceil)(value / step) * step + by, least, most);
    return button(sign, () => adjust(next), "", { "aria-label": label, disabled: next === value });
  };
  const field = { type: "number", inputmode: "numeric", min: least, max: most, "aria-label": name };
  return h(
    ".stepper",
    nudge("−", _("Fewer"), -step),
    h("input.field", { ...field, value: `${value}`, onchange }),
    nudge("+", _("More"), step),
  );
}
