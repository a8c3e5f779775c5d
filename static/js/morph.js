// Brings an element up to date without taking away focus, scroll, an open menu or half-typed text.

import { isChanged } from "./params.js";

const callbacks = {
  beforeNodeMorphed(old, fresh) {
    if (old.id && old.id === fresh.id && old.hasAttribute("data-keep")) return false;
    // The server's copy of a forecast is empty, and says only what to ask.
    if (old.localName === "live-forecast" && fresh.localName === old.localName) return (Object.assign(old.dataset, fresh.dataset), false);
    return !(old instanceof HTMLFormElement && [...old.elements].some(isChanged));
  },
  // These are set in the browser, so the server's copy never has them.
  beforeAttributeUpdated: (name) => !["open", "style", "aria-busy", "aria-disabled"].includes(name),
};

export function morph(element, html, morphStyle = "outerHTML") {
  const [focused, chosen] = [purposeOf(document.activeElement), element.value];
  Idiomorph.morph(element, html, { morphStyle, callbacks });
  htmx.process(element);
  if (element.options) element.selectedIndex = Math.max([...element.options].findIndex((o) => o.value === chosen), 0);
  // When a list shifts, the focused button is made over into its neighbour.
  if (focused && focused !== purposeOf(document.activeElement)) {
    const controls = [...element.querySelectorAll("a, button")];
    controls.find((each) => purposeOf(each) === focused)?.focus({ preventScroll: true });
  }
}

function purposeOf({ dataset, href }) {
  return href ?? dataset.dialog ?? (dataset.action && dataset.action + dataset.with);
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}
