/** Where the API is, unless a host says otherwise. Never the origin of the host's own page. */
export const REMOTE_ORIGIN = new URL(import.meta.url).origin;
