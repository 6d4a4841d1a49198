/**
 * Removes the cookies named in `patterns` (separated by spaces or commas; `*` is a wildcard).
 * A script cannot see a cookie's domain or path, so every one that covers this page is tried.
 */
export function clearCookies(patterns?: string): void {
  if (!patterns) return;
  const source = patterns
    .replace(/[^\w\s,*]/g, '\\$&')
    .replace(/\*/g, '.*')
    .replace(/[\s,]+/g, '|');
  const listed = RegExp(`^(${source})=`);
  for (const cookie of document.cookie.split('; ')) {
    const name = cookie.split('=')[0] + '=';
    if (!listed.test(name)) continue;
    const labels = location.hostname.split('.');
    // The last round has an empty domain, which means this host alone.
    do {
      for (let path = location.pathname; path; path = path.replace(/(\/|[^/]+)$/, '')) {
        const expired = `${name};max-age=0;path=${path};domain=${labels.join('.')}`;
        for (const flags of ['', ';secure', ';secure;partitioned']) {
          document.cookie = expired + flags;
        }
      }
    } while (labels.shift());
  }
}
