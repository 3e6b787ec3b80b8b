// Turns taps into requests. The script knows no rule and keeps no score: all of that is the server's.

import { listen } from "./connection.js";
import { chosenFile } from "./files.js";
import { complain } from "./notices.js";
import { lastAddressOf, records, shownPath } from "./screen.js";
import { busy, hiddenFields, refresh, send, sendWhatWasLeft } from "./taps.js";

function labelOf(element) {
  const label = element.dataset.label ?? element.getAttribute("aria-label") ?? element.textContent;
  return label.trim().replace(/\s+/g, " ");
}

function tapOn(element, form) {
  const fields = form ? hiddenFields(form) : [];
  return { label: labelOf(element), path: shownPath(), fields, given: [], draft: form?.id === "draft" };
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form } = event;
  const button = event.submitter ?? form.querySelector("button");
  if (busy() || button.matches(".held")) return;
  // Half-typed text stays where it is, unless the button is one that takes it.
  const texts = "takesText" in button.dataset ? [...form.elements].filter((field) => field.type === "text") : [];
  const typed = texts.map((field) => [field, field.value]);
  const given = [...form.elements]
    .filter((field) => field.name && (field === button || field.checked || field.matches("select") || texts.includes(field)))
    .map((field) => [field.name, field.value]);
  for (const field of texts) field.value = "";
  const url = button.getAttribute("formaction") ?? form.getAttribute("action");
  const tap = { ...tapOn(button, form), url, given, post: records(button), once: "once" in button.dataset };
  tap.label = [tap.label, ...typed.map(([, text]) => text)].join(" ").trim();
  if (!(await send(tap))) for (const [field, text] of typed) field.value ||= text;
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([download], [target], [data-leaves])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.hash) return document.getElementById(link.hash.slice(1)).scrollIntoView();
  complain("");
  const url = ("resumes" in link.dataset && lastAddressOf(link.pathname)) || link.href;
  send({ ...tapOn(link), url, link: true });
});

document.addEventListener("change", ({ target: input }) => {
  if (input.type !== "file" || !input.files.length) return;
  const { url, progress } = input.dataset;
  send({ ...tapOn(input.closest("label"), input.form), url, progress, post: true, upload: true }, chosenFile(input));
});

// What was opened in a small area is brought into sight.
document.addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }), true);

window.addEventListener("popstate", () => refresh());

sendWhatWasLeft();
listen("events", refresh, refresh);
