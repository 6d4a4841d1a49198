const seen = [];
const expected = [];

export const recordConsoleError = (text) => void seen.push(text);

/** Names the errors that the current test causes on purpose. Any other fails it. */
export const allowConsoleErrors = (...patterns) => void expected.push(...patterns);

/** What Chromium logs for a request to `path` that fails or is refused, CORS included. */
export const failedRequest = (path) =>
  new RegExp(`^(Failed to load resource.* |Access to script at ')\\S*${path}`);

export function takeUnexpectedErrors() {
  const patterns = expected.splice(0);
  return seen.splice(0).filter((text) => !patterns.some((pattern) => pattern.test(text)));
}
