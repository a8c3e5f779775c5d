// The page's one stream. While it is down, the page says that its numbers may be old.

import { bringUpHandout } from "./handout.js";
import { addEntries, reloadLog } from "./log.js";
import { morph, parse } from "./morph.js";
import { refreshOpenPreview } from "./preview.js";
import { bringUpNewPrompts } from "./prompts.js";
import { inCampaign } from "./server.js";

const SILENCE = 25000; // The server pings every 10 seconds.
const GRACE = 1000; // A stream that is back this soon is not worth a warning.
const RETRY_AFTER = 1000;

const page = document.body;
let after = page.dataset.after;
let source, firstIncarnation, heardAt, retrying, warning;

function connect() {
  disconnect();
  if (document.hidden) return; // Browsers allow only six connections to a host.
  heardAt = Date.now();
  source = new EventSource(`${page.dataset.stream}&after=${after}`);
  source.onmessage = ({ data }) => update(JSON.parse(data));
  source.addEventListener("ping", () => (heardAt = Date.now()));
  source.addEventListener("gone", leave);
  source.onerror = () => {
    disconnect();
    retrying = setTimeout(connect, RETRY_AFTER);
  };
}

function disconnect() {
  source?.close();
  source = null;
  clearTimeout(retrying);
  delete page.dataset.live;
  warning ??= setTimeout(() => showCutOff(true), GRACE);
}

// This form ends the stream, and the reload that follows that would cut off its answer.
document.addEventListener("submit", ({ target }) => target.matches("[data-ends-stream]") && disconnect());

// The seat is revoked, the character is gone, or a backup has been restored.
function leave() {
  disconnect();
  if (page.matches(".sheet")) location.replace(inCampaign(""));
  else location.reload();
}

function showCutOff(isCutOff) {
  page.classList.toggle("is-cut-off", isCutOff);
  document.getElementById("cut-off").hidden = !isCutOff;
}

function update({ parts, entries = [], reload_log: isLogStale, after: newest, incarnation }) {
  firstIncarnation ??= incarnation;
  if (incarnation && incarnation !== firstIncarnation) return leave();
  heardAt = Date.now();
  after = newest;
  if (isLogStale) reloadLog();
  else addEntries(entries);
  for (const fresh of parts.map(parse)) {
    const old = document.getElementById(fresh.id);
    if (old) morph(old, fresh);
  }
  refreshOpenPreview();
  bringUpNewPrompts();
  bringUpHandout();
  document.dispatchEvent(new Event("updated"));
  clearTimeout(warning);
  warning = null;
  showCutOff(false);
  page.dataset.live = "";
}

if (page.dataset.stream) {
  connect();
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", connect);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  // By the clock, not a timeout: timers stand still while a phone sleeps.
  setInterval(() => source && Date.now() - heardAt > SILENCE && connect(), 1000);
}
