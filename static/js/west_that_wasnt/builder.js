// The builder is one form, shown a step at a time. Its preview keeps the running tally.

import "../kept.js";

const form = document.getElementById("builder");
const steps = [...(form?.querySelectorAll("[data-step]") ?? [])];
const tabs = steps.map((step, place) => {
  const tab = Object.assign(document.createElement("button"), { type: "button", textContent: step.dataset.step });
  tab.addEventListener("click", () => turnTo(place));
  return tab;
});
let shown;

function show(place) {
  shown = place;
  steps.forEach((step, each) => {
    step.hidden = each !== place;
    tabs[each].ariaCurrent = each === place ? "step" : null;
  });
  form.append(...form.querySelectorAll(".refusal")); // Beside its field, it would go out of sight.
  const isLast = place === steps.length - 1;
  form.classList.toggle("is-last", isLast);
  form.querySelector("[data-next]").hidden = isLast;
  form.querySelector("[type=submit]").hidden = !isLast;
}

function turnTo(place) {
  show(place);
  steps[place].querySelector("h2").focus();
  scrollTo(0, 0);
}

if (form) {
  form.querySelector("nav").append(...tabs);
  form.querySelector("[data-next]").addEventListener("click", () => turnTo(shown + 1));
  // Enter would send a hero who is half made.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input") && shown < steps.length - 1) event.preventDefault();
  });
  form.addEventListener("invalid", ({ target }) => show(steps.indexOf(target.closest("[data-step]"))), true);
  show(0);
}
