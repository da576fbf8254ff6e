// The HTTP API. A fault becomes an Error with the server's own sentence.

/** One conversation a page, so that "undo" reaches taps and words alike. */
export const conversation = `web-${crypto.getRandomValues(new BigUint64Array(1))[0]}`;
export const signedOut = new EventTarget();

export async function send(method, path, body) {
  const sent = body instanceof Blob || body === undefined ? body : JSON.stringify(body);
  const response = await fetch(`/api/${path}`, { method, body: sent, signal: AbortSignal.timeout(660000) }).catch(() => {
    throw new Error("I can't reach Hearthling.");
  });
  if (response.ok) return response;
  const fault = await response.json().catch(() => ({ error: `Hearthling answered with status ${response.status}.` }));
  if (response.status === 401 && !["session", "setup", "me"].includes(path)) signedOut.dispatchEvent(new Event("now"));
  throw Object.assign(new Error(fault.error), { status: response.status });
}

export async function api(method, path, body) {
  const response = await send(method, path, body);
  return response.status === 204 ? null : response.json();
}

export const get = (path) => api("GET", path);
export const query = (values) => new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();

export async function* lines(path, body) {
  const reader = (await send("POST", path, body)).body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", block; !(block = await reader.read()).done; ) {
    const parts = (rest + block.value).split("\n");
    rest = parts.pop();
    yield* parts.map((part) => JSON.parse(part));
  }
}
