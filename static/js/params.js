// Turns a form into the JSON that its action takes. "a.b" and "a.0.b" nest, and "a[]" makes a list.

import { Refusal } from "./server.js";

const MOST_FILE_BYTES = 10 * 2 ** 20;

export async function paramsOf(form) {
  const params = JSON.parse(form.dataset.with ?? "{}");
  for (const field of form.elements) {
    if (!field.name || field.matches("button, :disabled, [type=radio]:not(:checked), [data-unsent] *")) continue;
    // A form that sent what it was opened with would undo what others have changed since.
    if (form.hasAttribute("data-only-changes") && !isChanged(field)) continue;
    if (field.name.endsWith("[]")) {
      const ticked = form.querySelectorAll(`[name="${field.name}"]:checked`);
      place(params, field.name.slice(0, -2), [...ticked].map((each) => each.value));
    } else {
      const value = await valueOf(field);
      if (value !== undefined) place(params, field.name, value);
    }
  }
  const real = form.querySelector("[data-real][open]");
  if (real) params.rolls = [...real.querySelectorAll("[data-throw], [data-number]")].map(rollOf);
  if (form.hasAttribute("data-overruled")) params.overrule = true;
  return params;
}

export function isChanged(field) {
  if (field.options) return field.selectedIndex !== Math.max([...field.options].findIndex((o) => o.defaultSelected), 0);
  if (field.type === "checkbox" || field.type === "radio") return field.checked !== field.defaultChecked;
  return "defaultValue" in field && field.value !== field.defaultValue;
}

async function valueOf(field) {
  const kind = field.dataset.kind ?? field.type;
  if (kind === "checkbox") return field.checked;
  if (kind === "ticked") return field.checked ? field.value : undefined;
  if (kind === "textarea") return field.value;
  if (field.value.trim() === "") return field.dataset.blank ? JSON.parse(field.dataset.blank) : undefined;
  if (kind === "number") return Number(field.value);
  if (kind === "list") return field.value.split(",");
  if (kind === "json") return JSON.parse(field.value);
  if (kind === "cents") return centsOf(field);
  if (kind === "file") return base64Of(field);
  return field.value;
}

function centsOf(field) {
  const typed = field.value.replace(/\s/g, "");
  const coins = typed.match(/^(\d+)[c¢]$/i);
  if (coins) return Number(coins[1]);
  const sum = typed.match(/^\$?(?=.*\d)(\d{1,3}(?:,\d{3})+|\d*)(?:[.,](\d{0,2}))?$/);
  if (!sum) throw new Refusal({ error: "Write a sum such as 12, 1.25 or 25c.", field: field.name });
  return Number(sum[1].replaceAll(",", "")) * 100 + Number((sum[2] ?? "").padEnd(2, "0"));
}

function base64Of({ files: [file], name }) {
  if (file.size > MOST_FILE_BYTES) throw new Refusal({ error: "A picture can be at most 10 MB.", field: name });
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal({ error: "That file could not be read.", field: name }));
    reader.readAsDataURL(file);
  });
}

// People count the symbols that they see. The server takes what is left once they cancel.
function rollOf(shown) {
  if (shown.matches("[data-number]")) return Number(shown.value);
  const count = (symbol) => Number(shown.querySelector(`[data-symbol=${symbol}]`).value);
  return {
    successes: count("success") + count("breakthrough") - count("failure") - count("calamity"),
    boons: count("boon") - count("bane"),
    breakthroughs: count("breakthrough"),
    calamities: count("calamity"),
  };
}

function place(params, name, value) {
  const [first, ...rest] = name.split(".");
  if (/^\d+$/.test(rest[0])) place(((params[first] ??= [])[rest[0]] ??= {}), rest.slice(1).join("."), value);
  else if (rest.length) (params[first] ??= {})[rest.join(".")] = value;
  else params[first] = value;
}
