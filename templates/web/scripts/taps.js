// Taps go to the server one at a time, so that each builds on the one before. Until then they outlast a reload.
//
// A tap is { url, label, path, fields, given } and perhaps:
//   draft    it adds to the form #draft as that is when its turn comes, and not as it was
//   post     it records something
//   once     a second tap on the same spot would mean something else
//   link     it opens another page
//   upload   its body is a file, which cannot be kept over a reload

import { request } from "./connection.js";
import { complain, showWaiting, words } from "./notices.js";
import { page, parse, show, shownPath } from "./screen.js";
import { keep, kept } from "./storage.js";

const STORE = "unsent taps";

const unsent = [];
let queue = Promise.resolve();

function inTurn(work) {
  queue = queue.then(work).catch(console.error);
  return queue;
}

export const hiddenFields = (form) =>
  [...form.elements].filter((field) => field.type === "hidden").map((field) => [field.name, field.value]);

// A tap that records, or a file, has the page to itself until it is answered.
export const busy = () => unsent.some((tap) => tap.post);

function changed() {
  showWaiting(unsent);
  document.body.classList.toggle("busy", busy());
  document.body.classList.toggle("sending", unsent.length > 0);
  keep(STORE, { address: location.href, taps: unsent });
}

// Resolves to whether the server took it. `file` is a promise of an upload's body.
export function send(tap, file) {
  unsent.push(tap);
  changed();
  return inTurn(async () => {
    try {
      return await deliver(tap, await file);
    } finally {
      unsent.splice(unsent.indexOf(tap), 1);
      changed();
    }
  });
}

async function deliver(tap, file) {
  const draft = tap.path === shownPath() && document.getElementById("draft");
  if (tap.upload && !file) return false;
  if (!tap.post && (tap.path !== shownPath() || (tap.draft && !draft))) return false;
  if (tap.draft && draft) {
    // Settled once, so that the same request is sent again after a reload, and counts once.
    Object.assign(tap, { fields: hiddenFields(draft), draft: !tap.post });
    changed();
  }
  const fields = new URLSearchParams([...tap.fields, ...tap.given]);
  const inBody = tap.post && !tap.upload;
  const url = tap.link || inBody ? tap.url : `${tap.url}?${fields}`;
  const answer = await request(url, tap.post ? { method: "POST", body: file ?? fields } : {});
  if (!answer) {
    complain(words.notSent);
    return false;
  }
  const result = parse(answer);
  // A refusal leaves the page as it is, with the reason above it.
  const refused = result.trouble && !tap.link;
  complain(refused ? result.trouble : "");
  await show(refused ? parse(await request(location.href)) : result, tap);
  return !refused;
}

// Fetches this page again, unless it shows the announced `version` of the scores by then.
let due = null;
export function refresh(version = "") {
  if (version === page().dataset.version) return;
  const queued = due !== null;
  due = version;
  if (queued) return;
  inTurn(async () => {
    const [announced, shown] = [due, page().dataset.version];
    due = null;
    if (announced === shown) return;
    // The server keeps the announced table ready, but the answer to a tap may have brought a newer one since.
    const headers = Number(announced) > Number(shown) ? { "x-version": announced } : {};
    await show(parse(await request(location.href, { headers })));
  });
}

export function sendWhatWasLeft() {
  const { address, taps: left = [] } = kept(STORE) ?? {};
  // They build on the page that they were made on, whichever was opened since.
  if (left.length && address !== location.href) {
    send({ url: address, label: "…", path: shownPath(), fields: [], given: [], link: true });
  }
  const lost = left.findIndex((tap) => tap.upload);
  for (const tap of lost < 0 ? left : left.slice(0, lost)) send(tap);
  if (lost >= 0) inTurn(() => complain(words.notSent));
  changed();
}

document.addEventListener("reach", changed);
