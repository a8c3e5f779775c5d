// A refusal stands beside its field. Without a field, it is a toast.

import { NO_ANSWER, refusalFrom } from "./server.js";

const SHOWN_FOR = 6000;
const toast = document.getElementById("toast");
let fading;

export function showToast(text, { refused = false, offer } = {}) {
  toast.replaceChildren(element("span", text), ...(offer ? [button(offer)] : []));
  toast.classList.toggle("refused", refused);
  // Outside an open dialog, its button could be seen but not pressed.
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  toast.showPopover();
  clearTimeout(fading);
  fading = setTimeout(hideToast, refused ? 2 * SHOWN_FOR : SHOWN_FOR);
}

export function hideToast() {
  document.body.append(toast); // Moving a popover closes it.
}

export function showRefusal(source, refusal, overrule) {
  const offer = refusal.can_overrule && overrule && { label: "Overrule", take: overrule };
  const home = source.isConnected && source.closest("form, .dialog-body");
  if (!home) return showToast(refusal.message, { refused: true, offer });
  clearRefusal(home);

  const note = element("div", refusal.message);
  Object.assign(note, { className: "refusal", id: `refusal-${Date.now()}`, role: "alert" });
  if (offer) note.append(button(offer));
  if (refusal.theirs !== undefined) note.append(element("blockquote", refusal.theirs || "(nothing)"));

  const name = CSS.escape(refusal.field ?? "");
  const field = home.querySelector(`[name="${name}"]:not([type=hidden]), [name="${name}[]"]`);
  field?.setAttribute("aria-invalid", "true");
  field?.setAttribute("aria-describedby", note.id);
  field?.closest("details")?.setAttribute("open", "");
  const beside = field?.closest(".picks, .field, .tick");
  if (beside && !beside.parentElement.matches(".row, [hidden] *, [hidden]")) beside.after(note);
  else home.append(note);
  beside?.scrollIntoView({ block: "nearest" });
  note.scrollIntoView({ block: "nearest" });
}

export function clearRefusal(source) {
  const home = source.closest("form, .dialog-body") ?? source;
  home.querySelectorAll(".refusal").forEach((note) => note.remove());
  home.querySelectorAll("[aria-invalid]").forEach((field) => {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  });
}

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function button({ label, take }) {
  const offered = Object.assign(element("button", label), { type: "button" });
  offered.addEventListener("click", () => (hideToast(), take()), { once: true });
  return offered;
}

document.addEventListener("htmx:responseError", ({ detail }) => {
  showToast(refusalFrom(detail.xhr.responseText).message, { refused: true });
});
document.addEventListener("htmx:sendError", () => showToast(NO_ANSWER, { refused: true }));
