// One dialog, which htmx fills from the URL in a button's data-dialog.

import { hideToast } from "./notices.js";
import { csrfToken } from "./server.js";

const SETTLES_IN = 500; // Sooner than this, a tap outside is the second half of a double tap.
const dialog = document.getElementById("dialog");
let filledAt;

// With `values` it is a POST, so that a secret among them stays out of the URL.
export async function openDialog(url, values) {
  const request = { source: dialog, target: dialog, values, headers: { "X-CSRFToken": csrfToken() } };
  await htmx.ajax(values ? "POST" : "GET", url, request).catch(() => {}); // htmx:sendError tells of it.
}

export function closeDialog() {
  dialog.close();
}

dialog.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== dialog) return;
  filledAt = performance.now();
  hideToast();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector("h2");
  first.focus();
  if (first.matches("input")) first.select(); // Or typing 3 where 7 is offered would make it 37.
  dialog.dispatchEvent(new Event("filled", { bubbles: true }));
});

dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-dialog]");
  if (opener) openDialog(opener.dataset.dialog);
  else if (target.closest("[data-close]")) closeDialog();
});

// A tap outside closes it, unless that would throw away something typed.
dialog.addEventListener("pointerdown", ({ target }) => {
  if (target !== dialog || performance.now() - filledAt < SETTLES_IN) return;
  const texts = dialog.querySelectorAll("input[type=text], input[type=number], textarea");
  if ([...texts].every((each) => each.value === each.defaultValue)) closeDialog();
});
