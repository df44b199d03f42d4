// Talking to the server.

export async function call(path, body, signal) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  const request = body === undefined ? {} : { ...post, body: JSON.stringify(body) };
  const response = await fetch(`api/v1/${path}`, { ...request, signal }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (response?.ok && reply) return reply;
  const silence = "the server does not answer; is masterbrain serve still running?";
  throw Object.assign(new Error(reply?.error ?? silence), { reply, status: response?.status });
}

/**
 * A line on which only the newest job counts. Starting one, or leaving the view, abandons the one
 * before: its requests are called off, and it never hears back, so it cannot touch the page.
 */
export function newestOnly(viewSignal, onError) {
  let current;
  return async (job) => {
    current?.abort();
    current = new AbortController();
    const signal = AbortSignal.any([current.signal, viewSignal]);
    try {
      await job(async (path, body) => {
        const reply = await call(path, body, signal);
        signal.throwIfAborted();
        return reply;
      });
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
  };
}
