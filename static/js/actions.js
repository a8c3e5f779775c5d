// Buttons and forms with data-action. data-then says what follows success; a dialog closes otherwise.

import { closeDialog, openDialog } from "./dialog.js";
import { clearRefusal, showRefusal, showToast } from "./notices.js";
import { paramsOf } from "./params.js";
import { inCampaign, newKey, post, Refusal } from "./server.js";

const DOUBLE_TAP = 500;
// Requests that got no answer. Making one again is a retry, and keeps its key.
const unanswered = new Map();

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-action]")) return;
  event.preventDefault();
  tap(event.target, event.submitter ?? event.target);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-action]");
  if (button && !(button.form && button.type === "submit")) tap(button, button);
});

// The second half of a double tap may land on whatever the first has brought up.
let hasActed = false;
document.addEventListener("click", (event) => {
  if (event.detail === 2 && hasActed) {
    event.preventDefault();
    event.stopPropagation();
  }
  hasActed = event.target.closest("[data-dialog], button[data-action]:not(.step), [type=submit]") !== null;
}, true);

async function tap(source, trigger) {
  // Each tap on a stepper is meant. Anywhere else, a second one so soon is not.
  if (source.matches(".step")) return act(source, trigger);
  if (source.ariaBusy || trigger.ariaDisabled) return;
  const rested = new Promise((resume) => setTimeout(resume, DOUBLE_TAP));
  source.ariaBusy = trigger.ariaDisabled = "true";
  const isDone = await act(source, trigger).finally(() => (source.ariaBusy = null));
  if (isDone) await rested;
  trigger.ariaDisabled = null;
}

async function act(source, trigger, extra = {}) {
  const name = trigger.dataset.action ?? source.dataset.action;
  const then = trigger.dataset.then ?? source.dataset.then;
  let request;
  try {
    const params = { ...(await paramsFrom(source, trigger)), ...extra };
    request = { name, body: JSON.stringify(params) };
    const id = name + request.body;
    request.key = unanswered.get(id) ?? newKey();
    unanswered.delete(id);
    const done = JSON.parse(await post(`do/${name}`, request.body, request.key));
    clearRefusal(source);
    source.dispatchEvent(new CustomEvent("done", { bubbles: true, detail: { action: name, ...done } }));
    await follow(source, then, done, params);
    return true;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (refusal.unanswered) unanswered.set(name + request.body, request.key);
    if (refusal.version) source.elements.version.value = refusal.version;
    showRefusal(source, refusal, () => act(source, trigger, { overrule: true }));
    return false;
  }
}

async function paramsFrom(source, trigger) {
  const params = source.matches("form") ? await paramsOf(source) : {};
  const negated = trigger.dataset.negate;
  if (params[negated]) params[negated] *= -1;
  return { ...params, ...JSON.parse(trigger.dataset.with ?? "{}") };
}

function follow(source, then, { entry, result, can_undo: canUndo }, params) {
  if (result.version) return saved(source, result.version, params.text);
  if (then === "report") return showReport(entry);
  if (source.matches("form")) source.reset();
  if (then === "home") return location.assign(inCampaign(""));
  if (then === "sheet") return location.assign(inCampaign(`characters/${result.id}/`));
  if (then === "invitation") return openDialog(inCampaign("invitation"), { path: result.link });
  if (then === "stay" || source.matches(".step")) return;
  if (source.closest("dialog")) closeDialog();
  // The dashboard has the log and Undo in view. Elsewhere the toast stands in for them.
  if (entry.text && !document.getElementById("undo")) {
    const offer = canUndo && { label: "Undo", take: () => doAction("undo", { entry: entry.id }) };
    showToast(entry.text, { offer });
  }
}

// A form that stayed up after its roll would invite a second one.
async function showReport(entry) {
  await openDialog(inCampaign(`log/${entry.id}`));
  if (document.querySelector("dialog[open] .report")) return;
  closeDialog();
  showToast(entry.text);
}

// Whatever was typed while the save was under way stays, as the start of the next edit.
function saved(form, version, text) {
  const { text: page, version: known } = form.elements;
  const typed = page.value;
  page.defaultValue = text;
  if (page.value !== typed) page.value = typed;
  known.value = version;
  if (form.closest("dialog")) closeDialog();
  showToast("Saved.");
}

// For an action that has no button on the page.
export function doAction(action, params) {
  const button = document.createElement("button");
  Object.assign(button.dataset, { action, with: JSON.stringify(params) });
  act(button, button);
}
