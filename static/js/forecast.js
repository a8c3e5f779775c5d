// A forecast is asked for while it is in view, and again when its form or the campaign changes.

import { morph } from "./morph.js";
import { paramsOf } from "./params.js";
import { post, Refusal } from "./server.js";

const PAUSE = 250;

const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    target.isInView = isIntersecting;
    target.catchUp();
  }
}, { rootMargin: "200px", scrollMargin: "600px" });

class LiveForecast extends HTMLElement {
  static observedAttributes = ["data-name", "data-with"];
  isStale = true;

  connectedCallback() {
    watcher.observe(this);
  }

  disconnectedCallback() {
    this.isInView = false;
    watcher.unobserve(this);
  }

  attributeChangedCallback(name, old, fresh) {
    if (old !== null && old !== fresh) this.outdate();
  }

  outdate() {
    this.isStale = true;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.catchUp(), PAUSE);
  }

  // One question at a time, however fast the form changes.
  async catchUp() {
    if (!this.isStale || !this.isInView || this.ariaBusy) return;
    this.isStale = false;
    this.ariaBusy = "true";
    try {
      morph(this, await this.answer(), "innerHTML");
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      const why = document.createElement("small");
      why.textContent = `No forecast. ${refusal.message}`;
      this.replaceChildren(why);
    } finally {
      this.ariaBusy = null;
    }
    this.catchUp();
  }

  async answer() {
    const form = this.closest("form");
    const params = { ...(form && (await paramsOf(form))), ...JSON.parse(this.dataset.with) };
    return post(`forecasts/${this.dataset.name}`, JSON.stringify(params));
  }
}

customElements.define("live-forecast", LiveForecast);

function outdateIn(root) {
  root?.querySelectorAll("live-forecast").forEach((each) => each.outdate());
}

document.addEventListener("input", ({ target }) => outdateIn(target.form));
document.addEventListener("updated", () => outdateIn(document));
