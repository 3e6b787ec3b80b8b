// Reaching the server: requests that keep trying, the stream of changes, and noticing when neither is answered.

const RETRY_MS = 400;
// The server sends a heartbeat every second.
const SILENCE_MS = 2400;
const FIRST_PATIENCE_MS = 4000;
const UPLOAD_PATIENCE_MS = 60000;
const UPLOAD_TRIES = 3;

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

const failing = { stream: false, request: false };
let attempt; // Aborts the request that is on its way.

export const outOfReach = () => failing.stream || failing.request;

function report(what, failed) {
  if (failing[what] === failed) return;
  failing[what] = failed;
  document.dispatchEvent(new Event("reach"));
}

// Tries until the server answers. That is safe, because it counts a repeated request once.
// Only an upload is given up, with null, when it keeps failing though the server is there.
export async function request(url, options = {}) {
  const upload = options.body instanceof Blob;
  let patience = upload ? UPLOAD_PATIENCE_MS : FIRST_PATIENCE_MS;
  const late = upload ? 0 : setTimeout(report, SILENCE_MS, "request", true);
  try {
    for (let failures = 0; failures < UPLOAD_TRIES || !upload; ) {
      const stop = (attempt = new AbortController());
      const limit = setTimeout(() => stop.abort(), patience);
      try {
        const answer = await fetch(url, { ...options, signal: stop.signal });
        return { ok: answer.ok, url: answer.url, text: await answer.text() };
      } catch {
        if (!upload) report("request", true);
        // The server is there, so perhaps this just takes long.
        if (stop.signal.aborted && !failing.stream) patience *= 1.5;
        await pause(RETRY_MS);
        if (!failing.stream) failures += 1;
      } finally {
        clearTimeout(limit);
      }
    }
    return null;
  } finally {
    clearTimeout(late);
    report("request", false);
  }
}

// Calls `heard` with each message of a stream, for as long as the page is in sight. A sleeping phone lets go.
export function listen(url, heard, refused) {
  let stream, timer;
  const reopenIn = (ms) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      report("stream", true);
      open();
    }, ms);
  };
  function open() {
    stream?.close();
    clearTimeout(timer);
    if (document.hidden) return;
    reopenIn(SILENCE_MS);
    stream = new EventSource(url);
    stream.onmessage = ({ data }) => {
      reopenIn(SILENCE_MS);
      // The server is back, so a request that hung while it was away need not be waited for.
      if (failing.stream) attempt?.abort();
      report("stream", false);
      heard(data);
    };
    stream.onerror = () => {
      if (stream.readyState === EventSource.CLOSED) refused();
      stream.close();
      reopenIn(RETRY_MS);
    };
  }
  document.addEventListener("visibilitychange", open);
  window.addEventListener("online", open);
  window.addEventListener("pageshow", ({ persisted }) => persisted && open());
  open();
}
