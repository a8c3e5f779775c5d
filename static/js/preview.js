// A form with a .preview shows what its action would do, and a roll's odds, as it is filled in.

import { morph } from "./morph.js";
import { clearRefusal, showRefusal } from "./notices.js";
import { paramsOf } from "./params.js";
import { post, Refusal } from "./server.js";

const TYPING_PAUSE = 200;
let typing;
let newest = 0;

async function refresh(form, { isEdited = false } = {}) {
  const preview = form?.querySelector(".preview");
  if (!preview) return;
  const turn = ++newest;
  const invalid = form.querySelector("[name]:invalid");
  if (invalid?.validity.valueMissing) return (clearRefusal(form), preview.replaceChildren());
  try {
    if (invalid) throw new Refusal({ error: invalid.validationMessage, field: invalid.name });
    const { rolls, ...params } = await paramsOf(form);
    const html = await post(`preview/${form.dataset.action}`, JSON.stringify(params));
    if (turn !== newest) return;
    // With the preview still up, a refusal is the action's own. News from the table leaves it be.
    if (isEdited || !preview.firstElementChild) clearRefusal(form);
    morph(preview, html, "innerHTML");
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (turn !== newest || !form.isConnected) return;
    preview.replaceChildren();
    showRefusal(form, refusal, () => {
      form.toggleAttribute("data-overruled", true);
      refresh(form);
    });
  }
}

export function refreshOpenPreview() {
  const form = document.querySelector("dialog[open] .preview")?.closest("form");
  if (form && !form.ariaBusy) refresh(form);
}

// The Roll button stays at hand, and would cover the last of the fields.
document.addEventListener("toggle", ({ target }) => {
  if (target.matches("[data-real][open]")) target.closest(".preview").scrollIntoView({ block: "end" });
}, true);

document.addEventListener("filled", refreshOpenPreview);

document.addEventListener("input", ({ target }) => {
  // A preview's own fields redraw it only if they are marked as a choice, such as a card.
  if (target.closest(".preview") && !target.matches("[data-choice]")) return;
  clearTimeout(typing);
  typing = setTimeout(() => refresh(target.form, { isEdited: true }), target.type === "text" ? TYPING_PAUSE : 0);
});
