// The map page. Its choices live in the address, and the server draws the view for them.

import { doAction } from "../actions.js";
import { openDialog } from "../dialog.js";
import { morph } from "../morph.js";
import { showToast } from "../notices.js";
import { inCampaign } from "../server.js";
import { camera, numbers } from "./camera.js";
import { placeLabels } from "./labels.js";

const NARROW = 600;
const svg = document.getElementById("map");
const banner = document.getElementById("map-pointing");
const query = new URLSearchParams(location.search);
let pointing = "";
let labelledAt;
let newest = 0;

const eye = camera(svg, (zoom) => {
  if (zoom !== labelledAt) relabel(zoom);
});

function relabel(zoom) {
  labelledAt = zoom;
  placeLabels(svg, zoom);
  const scale = document.getElementById("map-scale");
  const projection = numbers(svg.dataset.projection);
  scale.hidden = !projection;
  if (!projection) return;
  const aMile = (zoom * projection[2]) / projection[4];
  const miles = [200, 100, 50, 20, 10, 5].find((each) => each * aMile < 130);
  scale.style.width = `${miles * aMile}px`;
  scale.textContent = `${miles} miles`;
}

const showHome = () => eye.fit(numbers(svg.dataset.home), { margin: 0 });

// A phone starts close to the party. After that the view moves only when it must.
function frame({ afresh }) {
  const focus = numbers(svg.dataset.focus);
  if (afresh) showHome();
  if (focus && afresh && svg.clientWidth < NARROW && svg.dataset.projection) eye.fit(focus, { most: 1 });
  else if (focus && !eye.sees(focus)) eye.fit(focus, { most: eye.view.zoom });
}

async function redraw() {
  const turn = ++newest;
  const before = { ...svg.dataset };
  const response = await fetch(`?${query}`, { headers: { "HX-Request": "true" } }).catch(() => null);
  const html = response?.ok && (await response.text());
  if (turn !== newest) return;
  if (!html) return showToast("The map could not be fetched.", { refused: true });
  morph(document.getElementById("map-view"), html.trim());
  const afresh = before.size !== svg.dataset.size || before.projection !== svg.dataset.projection;
  if (afresh || before.focus !== svg.dataset.focus) frame({ afresh });
  relabel(eye.view.zoom);
}

function choose(name, value) {
  if (value) query.set(name, value);
  else query.delete(name);
  history.replaceState(null, "", `?${query}`);
  redraw();
}

function point(at, asks) {
  pointing = at;
  banner.hidden = !at;
  document.body.classList.toggle("is-pointing", Boolean(at));
  if (!at) return;
  banner.firstElementChild.textContent = `${asks} Or move the map with the arrow keys, and press Enter.`;
  svg.focus();
  svg.scrollIntoView({ block: "nearest" });
}

function pointed({ x, y }, place) {
  const [purpose, to] = [pointing, document.getElementById("map-to").value];
  point("");
  if (purpose === "route") return open("route", { to, end: place === to ? "" : (place ?? "") });
  const [width, height] = numbers(svg.dataset.size);
  [x, y] = [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)];
  const projection = numbers(svg.dataset.projection);
  const round = (number) => Number(number.toFixed(projection ? 3 : 4));
  const where = projection
    ? { north: round(projection[0] - y / projection[2]), west: round(projection[1] - x / projection[3]) }
    : { x: round(x / width), y: round(y / height) };
  if (purpose === "place") return open("place", where);
  doAction("place.set", { place: to, ...(projection ? where : { pin: where }) });
}

const open = (form, values) => openDialog(inCampaign(`map/${form}?${new URLSearchParams(values)}`));

// Neighbors overlap when the map is small, and then the nearer one is meant.
function placeAt(x, y) {
  const away = (mark) => {
    const { left, top, width } = mark.querySelector(".hit").getBoundingClientRect();
    return Math.hypot(left + width / 2 - x, top + width / 2 - y);
  };
  const marks = document.elementsFromPoint(x, y).flatMap((each) => each.closest("[data-place]") ?? []);
  return marks.sort((a, b) => away(a) - away(b))[0]?.dataset.place;
}

svg.addEventListener("click", (event) => {
  const place = placeAt(event.clientX, event.clientY);
  if (pointing) {
    event.stopPropagation();
    pointed(eye.pointAt(event.clientX, event.clientY), place);
  } else if (place) choose("to", place);
});

svg.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const box = svg.getBoundingClientRect();
  const place = placeAt(box.left + box.width / 2, box.top + box.height / 2);
  if (pointing) pointed(eye.view, place);
  else if (place) choose("to", place);
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && point(""));

document.addEventListener("click", ({ target }) => {
  const { dataset, value } = target.closest("button") ?? { dataset: {} };
  if (dataset.choose) choose(dataset.choose, value);
  else if ("point" in dataset) point(dataset.point, dataset.asks);
  else if (dataset.zoom === "home") showHome();
  else if (dataset.zoom) eye.zoomBy(Number(dataset.zoom));
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.choose) choose(target.dataset.choose, target.value);
});

const stamps = () => [...document.querySelectorAll("[data-stamp]")].map((each) => each.dataset.stamp).join();
let drawnFor = stamps();
new MutationObserver(() => {
  if (drawnFor !== (drawnFor = stamps())) redraw();
}).observe(document.getElementById("map-stamps"), { subtree: true, attributeFilter: ["data-stamp"] });

frame({ afresh: true });
document.fonts.ready.then(() => relabel(eye.view.zoom));
