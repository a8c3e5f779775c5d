// A first tap selects a place, and the server says what could be done there. A second confirms.

import { showToast } from "../notices.js";
import { inCampaign, NO_ANSWER, Refusal, refusalFrom } from "../server.js";
import { uncover } from "./uncovering.js";

const page = document.body;
const chosen = document.getElementById("cc-chosen");
const title = document.title;
let spot = null;
let shownFor, asking;

const placeOf = (name) => document.querySelector(`[data-spot="${name}"]`);
const question = () => document.getElementById("cc-ask");
// The host moves for someone who has a phone of their own only after opening the guard.
const isMoving = () => question().matches("[data-mine], :has(.cc-guard[open])");
const moment = () => `${question().dataset.moment} ${isMoving()}`;

async function select(wanted) {
  const kept = wanted === spot ? picksIn(chosen) : undefined;
  asking?.abort();
  spot = wanted;
  shownFor = moment();
  draw();
  if (!spot) return fill("");
  asking = new AbortController();
  chosen.inert = true; // What it offers belongs to the place, or the turn, before this one.
  try {
    const query = new URLSearchParams({ spot, moving: isMoving() });
    const response = await fetch(inCampaign(`carson-city/spot?${query}`), { signal: asking.signal });
    if (!response.ok) throw refusalFrom(await response.text());
    fill(await response.text(), kept);
  } catch (failure) {
    if (failure.name === "AbortError") return;
    select(null);
    showToast(failure instanceof Refusal ? failure.message : NO_ANSWER, { refused: true });
  }
}

function picksIn(panel) {
  const keys = [...panel.querySelectorAll(":checked")].map((each) => each.dataset.key);
  return { keys, isPaving: panel.querySelector("details")?.open };
}

function fill(html, { keys = [], isPaving } = {}) {
  chosen.innerHTML = html;
  chosen.inert = false;
  for (const each of chosen.querySelectorAll("[data-key]")) each.checked ||= keys.includes(each.dataset.key);
  if (isPaving) chosen.querySelector("details")?.setAttribute("open", "");
  draw();
  uncover(placeOf(spot ?? question().dataset.mine));
}

function draw() {
  page.classList.toggle("is-moving", isMoving());
  document.title = question().matches("[data-mine]") ? `Your turn · ${title}` : title;
  for (const place of document.querySelectorAll("[data-spot]")) place.ariaPressed = place.dataset.spot === spot;
  for (const outcome of document.querySelectorAll(".cc-outcome")) {
    outcome.hidden = outcome.dataset.of !== outcome.closest("form").querySelector(":checked")?.dataset.key;
  }
  const form = spot ? (chosen.querySelector("[open] form") ?? chosen.querySelector(":scope > form")) : question();
  const ghost = form?.querySelector(".cc-outcome:not([hidden]) template");
  document.getElementById("cc-ghost")?.replaceChildren(...(ghost?.content.cloneNode(true).firstChild.children ?? []));
}

function letGo() {
  const returnTo = chosen.contains(document.activeElement) && placeOf(spot);
  select(null);
  if (returnTo) returnTo.focus({ preventScroll: true });
}

document.addEventListener("click", async ({ target, detail }) => {
  if (target.closest("[data-let-go]")) return letGo();
  const place = target.closest("[data-spot]");
  if (!place) return;
  await select(place.dataset.spot);
  const isByKeyboard = detail === 0;
  if (isByKeyboard) chosen.querySelector(":scope > form :is([role]:not([hidden]) :checked, [type=submit])")?.focus();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && spot && letGo());
document.addEventListener("change", draw);
chosen.addEventListener("done", letGo);

function showQuestion() {
  shownFor = moment();
  draw();
  uncover(placeOf(question().dataset.mine));
}

// A place stays selected as the game moves on, unless that would hide a question for this device.
function refresh() {
  if (moment() === shownFor) return draw();
  if (!spot) return showQuestion();
  if (chosen.querySelector("[aria-busy]")) return letGo(); // The news of its move outran the answer.
  const hidesAnswers = isMoving() && question().querySelector("form, .cc-buttons .main");
  select(placeOf(spot) && !hidesAnswers ? spot : null);
}

// The button that answered a question goes with it, so the focus moves on to the next question.
let answeredHere = false;
document.addEventListener("focusin", ({ target }) => (answeredHere = question().contains(target)));
document.addEventListener("updated", () => {
  if (answeredHere && document.activeElement === page) question().querySelector("h2")?.focus({ preventScroll: true });
});

document.addEventListener("updated", refresh);
document.addEventListener("toggle", refresh, true);
draw();
