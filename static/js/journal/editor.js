// A passage's text box: its preview, and the names that are offered after an @.

import { showRefusal } from "../notices.js";
import { inCampaign, newKey, post, Refusal } from "../server.js";

const TYPING_PAUSE = 250;
const BEGUN = /(?:^|[^\p{L}\p{N}\\/])(@\[?([^\s@[\]|][^\n@[\]|]{0,50})?)$/u;
const MOST_WORDS_OF_A_NEW_NAME = 4;

const partOf = (box, selector) => box.closest("[data-editor]").querySelector(selector);
const isBox = (element) => element.matches?.("[data-editor] textarea");
const begun = (box) => box.value.slice(0, box.selectionStart).match(BEGUN);
let typing;

async function preview(box) {
  if (!box.isConnected) return;
  const [text, proof] = [box.value, partOf(box, ".proof")];
  const { passage } = JSON.parse(box.form.dataset.with);
  try {
    const html = text.trim() && (await post("journal/preview", JSON.stringify({ text, passage })));
    if (box.value === text) proof.innerHTML = html;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const note = Object.assign(document.createElement("p"), { className: "bad", textContent: refusal.message });
    if (box.value === text) proof.replaceChildren(note);
  }
}

async function offer(box) {
  const [, typed, query = ""] = begun(box) ?? [];
  if (!typed) return close(box);
  const response = await fetch(inCampaign(`journal/names?${new URLSearchParams({ q: query })}`)).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  if (begun(box)?.[1] !== typed || document.activeElement !== box) return;
  const list = partOf(box, ".names");
  list.innerHTML = html;
  if (query.split(" ").length > MOST_WORDS_OF_A_NEW_NAME || /[,;:!?]/.test(query)) list.querySelector("[data-new]")?.remove();
  if (!list.querySelector("li")) return close(box);
  list.hidden = false;
  list.style.top = `${caretBottom(box)}px`;
  box.setAttribute("aria-controls", "names");
  // Enter after a name that nothing has is a new line, not a new note.
  select(box, list.querySelector("li:not([data-new])"));
}

// A text box does not tell where its caret is, so an unseen twin is measured.
function caretBottom(box) {
  const twin = Object.assign(document.createElement("div"), { className: "twin" });
  twin.textContent = `${box.value.slice(0, box.selectionStart)}.`;
  twin.style.width = `${box.clientWidth}px`;
  box.after(twin);
  const bottom = box.offsetTop + twin.offsetHeight - box.scrollTop;
  twin.remove();
  return bottom;
}

function select(box, option) {
  for (const each of partOf(box, ".names").querySelectorAll("li")) each.ariaSelected = each === option;
  if (option) box.setAttribute("aria-activedescendant", option.id);
  else box.removeAttribute("aria-activedescendant");
  option?.scrollIntoView({ block: "nearest" });
}

function close(box) {
  Object.assign(partOf(box, ".names"), { hidden: true, innerHTML: "" });
  box.removeAttribute("aria-controls");
  box.removeAttribute("aria-activedescendant");
}

async function take(box, { dataset }) {
  const typed = begun(box)?.[1];
  close(box);
  if (!typed) return;
  box.setSelectionRange(box.selectionStart - typed.length, box.selectionStart);
  document.execCommand("insertText", false, `@[${dataset.handle}]`); // Unlike setRangeText, Ctrl+Z undoes it.
  if (!("new" in dataset)) return;
  try {
    await post("do/note.create", JSON.stringify({ name: dataset.handle }), newKey());
    preview(box);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    showRefusal(box.form, new Refusal({ error: refusal.message, field: box.name }));
  }
}

document.addEventListener("input", ({ target: box }) => {
  if (!isBox(box)) return;
  offer(box);
  clearTimeout(typing);
  typing = setTimeout(() => box.form?.querySelectorAll("textarea").forEach(preview), TYPING_PAUSE);
});

document.addEventListener("keydown", (event) => {
  const { target: box, key } = event;
  if (!isBox(box) || event.isComposing) return;
  if (key === "Enter" && (event.ctrlKey || event.metaKey)) return box.form.requestSubmit();
  const options = [...partOf(box, ".names").querySelectorAll("li")];
  const at = options.findIndex((each) => each.ariaSelected === "true");
  if (!options.length) return;
  if (key === "ArrowDown") select(box, options[(at + 1) % options.length]);
  else if (key === "ArrowUp") select(box, options.at(Math.max(at, 0) - 1));
  else if (key === "Escape") close(box);
  else if (["Enter", "Tab"].includes(key) && at >= 0) take(box, options[at]);
  else return;
  event.preventDefault();
});

// The box keeps the focus, and a phone its keyboard.
document.addEventListener("mousedown", (event) => event.target.closest(".names") && event.preventDefault());
document.addEventListener("click", ({ target }) => {
  const option = target.closest(".names li");
  if (option) take(partOf(option, "textarea"), option);
  else if (isBox(target)) close(target);
});
document.addEventListener("focusout", ({ target }) => isBox(target) && close(target));

for (const name of ["filled", "reset"]) {
  document.addEventListener(name, ({ target }) => setTimeout(() => target.querySelectorAll("[data-editor] textarea").forEach(preview)));
}
