// New entries go on top of the log. Where that would be wrong, the log is fetched again.

import { parse } from "./morph.js";

const MOST_ENTRIES = 300;

export function reloadLog() {
  htmx.trigger("#log-filter", "refresh");
}

export function addEntries(entries) {
  if (entries.length && !canAddEntries()) reloadLog();
  else entries.forEach(addEntry);
}

// Not to a filtered log, nor to one that an answer already on its way is about to replace.
function canAddEntries() {
  const filter = document.getElementById("log-filter");
  return !filter.matches(".htmx-request") && [...filter.elements].every((field) => !field.value);
}

function addEntry(html) {
  const list = document.getElementById("entries");
  const entry = parse(html);
  if (document.getElementById(entry.id)) return;
  entry.classList.add("is-new");
  list.querySelector(".empty")?.remove();
  list.prepend(entry);
  if (list.children.length > MOST_ENTRIES) reloadLog();
}
