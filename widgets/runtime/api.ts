const DEADLINE_MS = 20_000;

/** `api` is a base address, with or without a trailing slash; empty means the page's origin. */
export function apiUrl(api: string, path: string): string {
  return api.replace(/\/+$/, '') + path;
}

/** A GET, or a JSON POST when there is a body. The deadline covers reading the answer too. */
export function callApi(
  api: string,
  path: string,
  body?: unknown,
  headers?: Record<string, string>,
): Promise<Response> {
  return fetch(apiUrl(api, path), {
    // Cookies travel on our own site and never from a partner's page.
    credentials: new URL(api, location.href).origin === window.origin ? 'include' : 'omit',
    signal: AbortSignal.timeout(DEADLINE_MS),
    ...(body !== undefined && {
      method: 'POST',
      // The visitor may leave the page at once, and a withdrawal reloads it.
      keepalive: true,
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    }),
  });
}

/** Passes on what an error answer has to tell the page's developer. */
export function logHint(answer?: { hint?: unknown }): void {
  if (typeof answer?.hint === 'string') console.error(`Reduta: ${answer.hint}`);
}
