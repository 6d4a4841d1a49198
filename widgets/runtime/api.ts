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
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    }),
  });
}

/** For the partner's developer: the visitor's error cannot say how to mend it. */
export function logRegistrationHint(): void {
  // Unlike `location.origin`, this is what the server is told.
  const { origin } = window;
  console.error(
    origin === 'null'
      ? 'Reduta: a sandboxed frame or a local file has an opaque origin, which cannot be registered. Add allow-same-origin, or link to the hosted form.'
      : `Reduta: register this site with: npx reduta partner add NAME --origin ${origin}`,
  );
}
