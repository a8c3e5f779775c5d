// What is typed in a form with data-keeps-draft outlives Escape and a reload, until it is saved.

import { inCampaign } from "../server.js";

const keyOf = ({ dataset }) => inCampaign(dataset.action + dataset.with);
const keeps = (form) => form?.matches("[data-keeps-draft]");
// The version goes with the text, so an old draft cannot overwrite a newer edit unseen.
const KEPT = "input[type=text], input[name=version], textarea";

document.addEventListener("input", ({ target: { form } }) => {
  if (!keeps(form)) return;
  const draft = [...form.querySelectorAll(KEPT)].map(({ name, value }) => [name, value]);
  sessionStorage.setItem(keyOf(form), JSON.stringify(draft));
});

document.addEventListener("filled", ({ target }) => {
  const form = target.querySelector("[data-keeps-draft]");
  const draft = form && JSON.parse(sessionStorage.getItem(keyOf(form)));
  if (!draft?.some(([name, value]) => name !== "version" && form.elements[name].value !== value)) return;
  const { version } = form.elements;
  const newest = version?.value;
  for (const [name, value] of draft) {
    form.elements[name].value = value;
    if (value) form.elements[name].closest("details")?.setAttribute("open", "");
  }
  const notice = form.querySelector("[data-unsaved]");
  notice.hidden = false;
  form.addEventListener("reset", () => {
    notice.hidden = true;
    if (version) version.value = newest;
  });
});

for (const name of ["done", "reset"]) {
  document.addEventListener(name, ({ target }) => keeps(target) && sessionStorage.removeItem(keyOf(target)));
}
