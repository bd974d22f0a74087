// Runs first, in any browser at all: says when it is too old, and fetches a broken page again.

(function () {
  var modern = "noModule" in document.createElement("script") && "PluralRules" in (self.Intl || {});

  function sayTooOld() {
    var text = document.getElementById("too-old");
    if (text) text.removeAttribute("hidden");
  }

  var reloading = false;

  /** A browser never asks twice for a module, so the whole page goes, once however many failed. */
  function reloadSoon() {
    if (!reloading) awaitHost();
    reloading = true;
  }

  function awaitHost() {
    var probe = new XMLHttpRequest();
    probe.open("GET", "id");
    probe.timeout = 4000;
    probe.onload = location.reload.bind(location);
    probe.onerror = probe.ontimeout = awaitHost;
    setTimeout(probe.send.bind(probe), 2000);
  }

  /** @param {ErrorEvent} event */
  function failed(event) {
    var source = event.target;
    if (source instanceof HTMLScriptElement || source instanceof HTMLLinkElement) reloadSoon();
    else if (event.error instanceof SyntaxError) sayTooOld();
  }

  if (!modern) addEventListener("DOMContentLoaded", sayTooOld);
  else {
    addEventListener("error", failed, true);
    addEventListener("unloadable", reloadSoon);
  }
})();
