// The journal's pages. A new note opens, and the list follows the campaign.

import "./editor.js";
import "./unsaved.js";
import { morph } from "../morph.js";
import { inCampaign } from "../server.js";

document.addEventListener("done", ({ detail: { action, result } }) => {
  if (action === "note.create") location.assign(inCampaign(`journal/${result.id}`));
});

const edition = document.getElementById("edition");
if (edition) {
  const sifter = document.getElementById("sifter");
  new MutationObserver(() => htmx.trigger(sifter, "refresh")).observe(edition, { attributeFilter: ["data-edition"] });

  // News keeps the reader's page, and a new search goes back to the first.
  sifter.addEventListener("htmx:configRequest", ({ detail }) => {
    const page = new URLSearchParams(location.search).get("page");
    if (page) detail.parameters.page = page;
  });
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "notes" || !detail.shouldSwap) return;
    detail.shouldSwap = false;
    morph(detail.target, detail.serverResponse, "innerHTML");
  });
}
