// Requests to the campaign that this page belongs to.

const RETRY_AFTER = [300, 1000, 2500];
const ANSWERS_WITHIN = 15000;
const DISK_FULL = 507;
export const NO_ANSWER = "The server did not answer.";

export class Refusal extends Error {
  constructor({ error, ...details }) {
    super(error);
    Object.assign(this, details);
  }
}

export function inCampaign(path) {
  return document.body.dataset.campaign + path;
}

// Read each time, because signing in from another tab changes it.
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? document.body.dataset.csrf;
}

// crypto.randomUUID is missing on a table's plain-HTTP Wi-Fi.
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

// The key makes asking again safe: if the first request did arrive, the server only answers again.
export async function post(path, body, key = "") {
  let response;
  for (const pause of [...RETRY_AFTER, null]) {
    response = await attempt(path, body, key);
    if (response?.ok) return response.text;
    if (response && response.status < 500) throw refusalFrom(response.text);
    if (response?.status === DISK_FULL) break;
    if (pause) await new Promise((resume) => setTimeout(resume, pause));
  }
  const cause = response?.text.startsWith("{") ? refusalFrom(response.text).message : NO_ANSWER;
  throw new Refusal({ error: `${cause} Try again: it will count only once.`, unanswered: true });
}

async function attempt(path, body, key) {
  try {
    const response = await fetch(inCampaign(path), {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken(), "Idempotency-Key": key },
      body,
      signal: AbortSignal.timeout(ANSWERS_WITHIN),
    });
    return { ok: response.ok, status: response.status, text: await response.text() };
  } catch {
    return null;
  }
}

export function refusalFrom(text) {
  try {
    return new Refusal(JSON.parse(text));
  } catch {
    return new Refusal({ error: "The server would not take that. Reload the page and try again." });
  }
}
