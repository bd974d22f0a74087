// What is open on this device alone, and what the browser's Back button does to it.

import { remember } from "./memory.js";
import { language, useLanguage } from "./words.js";

const TOAST = 8000;

/**
 * @param {import("./link/session.js").Session} session
 * @param {boolean} stage
 * @param {() => void} draw
 * @returns {Shell}
 */
export function openShell(session, stage, draw) {
  let toastTimer = 0;
  const afresh = { typed: null, swap: null };
  /** @type {Shell} */
  const shell = {
    local: { sheet: null, sure: null, toast: "", looking: stage, ...afresh },
    set(changes) {
      if (changes.toast) {
        clearTimeout(toastTimer);
        toastTimer = setTimeout(() => shell.set({ toast: "", sure: shell.local.sure }), TOAST);
      }
      Object.assign(shell.local, { sure: null }, "sheet" in changes && afresh, changes);
      draw();
    },
    async speak(code) {
      remember({ language: code });
      await useLanguage(code, "all").catch(() => {});
      const view = session.view;
      if (view && !view.may.includes("sit")) session.act({ type: "speak", language }, view.step);
      draw();
    },
  };

  const aboard = () => !!session.view && (shell.local.looking || !session.view.may.includes("sit"));
  // Back uses up an entry of our own first. A browser honours one only if it was made at a tap.
  const holdBack = () => session.view && !history.state && history.pushState("held", "");
  addEventListener("click", holdBack);
  addEventListener("popstate", () => {
    if (history.state) return;
    if (shell.local.sheet !== null) {
      history.pushState("held", "");
      shell.set({ sheet: null });
    } else if (aboard()) shell.set({ sheet: "leaving" });
    else history.back();
  });
  return shell;
}
