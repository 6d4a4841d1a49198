// The first match wins: Edge also calls itself Chrome, Chrome Safari, and Android Linux.
const BROWSERS = {
  Edge: /Edg(A|iOS)?\//,
  Opera: /OPR\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /Safari\//,
};
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Macintosh/,
  Linux: /Linux/,
};

/** Enough for a person to tell their logins apart. None of the client's own text is kept. */
export function browserName(userAgent: string): string | undefined {
  const names = [BROWSERS, SYSTEMS].map(
    (patterns) => Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0],
  );
  return names.filter(Boolean).join(', ') || undefined;
}
