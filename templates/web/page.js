// Fetches pages and shows them in place. It knows no rule and keeps no score: all of that is the server's.
"use strict";

const RETRY_MS = 400;
const DOUBLE_TAP_MS = 350;
const SILENCE_MS = 12000;
const PHOTO_PIXELS = 4032;

const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const say = (id, text) => (byId(id).textContent = text);

// Requests go one at a time, so that each quick tap builds on the one before.
let queue = Promise.resolve();
const inTurn = (work) => (queue = queue.then(work).catch(console.error));

// Tries until the server answers. That is safe, because it counts a repeated request once.
async function load(url, options) {
  for (;;) {
    try {
      const stop = new AbortController();
      setTimeout(() => stop.abort(), options?.body instanceof Blob ? 60000 : 20000);
      const answer = await fetch(url, { ...options, signal: stop.signal });
      const text = await answer.text();
      const page = new DOMParser().parseFromString(text, "text/html");
      say("waiting", "");
      const trouble = answer.ok ? "" : (page.getElementById("trouble") ?? page.body).textContent;
      return { page, trouble, url: answer.url };
    } catch {
      say("waiting", "Reconnecting…");
      await pause(RETRY_MS);
    }
  }
}

// Changes only what differs, so that focus, typing, scrolling and a finger that is already down all survive.
function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id || old.type !== fresh.type) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, at) => (olds[at] ? morph(olds[at], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => old.removeChild(child)); // A form's "remove" may be a button.
}

async function addStyles(page) {
  const known = [...document.styleSheets].map((sheet) => sheet.ownerNode.getAttribute("href"));
  const links = [...page.querySelectorAll("link[rel=stylesheet]")].filter((link) => !known.includes(link.getAttribute("href")));
  await Promise.all(links.map((link) => new Promise((done) => (document.head.appendChild(link).onload = link.onerror = done))));
}

// When the page changes under a finger, the second half of a double tap must not land on what is there now.
let settling;
function settle() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
}

let shownPath = location.pathname;
let lockedOut = false; // The key was renewed.
async function show({ page, url, trouble }, remember = "replaceState") {
  const fresh = page.getElementById("page");
  lockedOut = !fresh;
  if (lockedOut) return say("notice", trouble);
  await addStyles(page);
  const address = new URL(fresh.dataset.address || url, url);
  const buttons = () => [...document.querySelectorAll(".dock form button")].map((button) => button.textContent).join();
  const before = buttons();
  if (address.pathname === shownPath && remember === "replaceState") morph(byId("page"), fresh);
  else byId("page").replaceWith(fresh);
  if (address.pathname !== shownPath || buttons() !== before) settle();
  shownPath = address.pathname;
  document.title = page.title;
  document.querySelector("meta[name=theme-color]").content = page.querySelector("meta[name=theme-color]").content;
  if (address.href !== location.href) history[remember](null, "", address);
}

const refresh = () => inTurn(async () => show(await load(location.href)));

// A refusal leaves the page as it is, with the reason above it.
let fading;
async function send(url, options) {
  const answer = await load(url, options);
  say("notice", answer.trouble);
  clearTimeout(fading);
  fading = setTimeout(() => say("notice", ""), 12000);
  await show(answer.trouble ? await load(location.href) : answer);
  return !answer.trouble;
}

const fieldsOf = (form, kept) => [...form.elements].filter((field) => field.name && kept(field)).map((field) => [field.name, field.value]);
const hiddenFields = (form) => fieldsOf(form, (field) => field.type === "hidden");

let posting = false;
document.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter: button } = event;
  if (posting) return;
  const post = (button?.getAttribute("formmethod") ?? form.method) === "post";
  const url = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const given = fieldsOf(form, (field) => field === button || field.type === "text" || field.checked);
  const seen = hiddenFields(form);
  const typed = [...form.elements].filter((field) => field.type === "text").map((field) => [field, field.value]);
  for (const [field] of typed) field.value = "";
  posting = post;
  inTurn(async () => {
    // A draft includes the taps that were still on their way. Any other form is sent as the player saw it.
    const fields = new URLSearchParams([...("draft" in form.dataset ? hiddenFields(form) : seen), ...given]);
    if (!post && !form.isConnected) return;
    const sent = post ? send(url, { method: "POST", body: fields }).finally(() => (posting = false)) : send(`${url}?${fields}`);
    if (!(await sent)) for (const [field, text] of typed) field.value ||= text;
    if (post) settle();
  });
});

document.addEventListener("click", (event) => {
  if (event.target.id === "notice") return say("notice", "");
  const link = event.target.closest("a[href]:not([download])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.hash) return byId(link.hash.slice(1)).scrollIntoView();
  const url = link.href;
  say("notice", "");
  inTurn(async () => link.isConnected && show(await load(url), "pushState"));
});

// A smaller photo crosses the Wi-Fi sooner. One that the browser cannot read goes as it is, for the server to explain.
async function shrunk(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  const scale = picture ? PHOTO_PIXELS / Math.max(picture.width, picture.height) : 1;
  if (scale >= 1) return file;
  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width * scale, height: picture.height * scale });
  Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(picture, 0, 0, canvas.width, canvas.height);
  return (await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9))) ?? file;
}

document.addEventListener("change", ({ target: input }) => {
  if (input.id !== "photo" || !input.files.length) return;
  const [file] = input.files;
  const { form } = input;
  input.value = "";
  inTurn(async () => {
    say("waiting", "Reading the photo…");
    const body = await shrunk(file);
    if (body.size > input.dataset.limit) return say("waiting", ""), say("notice", input.dataset.tooLarge);
    await send(`photo?${new URLSearchParams(hiddenFields(form))}`, { method: "POST", body });
  });
});

// The server sends the ledger's version at each change, and as a heartbeat. A sleeping phone lets go, then catches up.
let stream, silence;
function listen() {
  stream?.close();
  clearTimeout(silence);
  if (document.hidden) return;
  silence = setTimeout(listen, SILENCE_MS);
  stream = new EventSource("events");
  stream.onmessage = ({ data }) => {
    clearTimeout(silence);
    silence = setTimeout(listen, SILENCE_MS);
    inTurn(async () => data === byId("page").dataset.version || show(await load(location.href, { headers: { "x-version": data } })));
  };
  stream.onerror = () => {
    stream.close();
    clearTimeout(silence);
    refresh().then(() => pause(RETRY_MS)).then(() => lockedOut || listen());
  };
}

document.addEventListener("visibilitychange", listen);
window.addEventListener("online", listen);
window.addEventListener("pageshow", listen);
window.addEventListener("popstate", refresh);
