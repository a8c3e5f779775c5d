// What fields do as a form is filled in.

// The − and + of a counter.
document.addEventListener("click", ({ target }) => {
  const nudge = target.closest("[data-nudge]");
  if (!nudge) return;
  const field = nudge.parentElement.querySelector("input");
  field.value ||= 0;
  field.stepUp(nudge.dataset.nudge * (field.dataset.stride ?? 1));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

// The browser cannot point at a bad value that is folded away.
document.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);

// A fieldset with data-when="name=value" counts only while that is chosen.
document.addEventListener("input", ({ target: { form } }) => {
  for (const section of form?.querySelectorAll("fieldset[data-when]") ?? []) {
    const [name, value] = section.dataset.when.split("=");
    section.hidden = section.disabled = form.elements[name].value !== value;
  }
}, true);

// Choosing a suggestion can fill in another field: an illness brings its usual Severity.
document.addEventListener("input", ({ target }) => {
  const typed = target.value?.toLowerCase();
  const chosen = [...(target.list?.options ?? [])].find((each) => each.value.toLowerCase() === typed);
  for (const [name, value] of Object.entries(chosen?.dataset ?? {})) target.form.elements[name].value = value;
}, true);
