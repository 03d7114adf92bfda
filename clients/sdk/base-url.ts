// URLs are parsed with patterns, because React Native's URL class lacks most of its members. The class is used only in
// a browser.

/** The server's address with no `/v1`, final slash, query or fragment. In a page it may be a path alone. */
export function toBaseUrl(given: string): string {
  const base = String(given)
    .trim()
    .replace(/[?#].*/, '')
    .replace(/\/+$/, '')
    .replace(/\/v1$/, '');
  const page = (globalThis as { location?: { href?: string } }).location?.href;
  // `example.com` and `localhost:3000` do not count as paths: they are hosts whose scheme was forgotten.
  const isPath = /^(\.{0,2}|[\w-]+)(\/|$)/.test(base);
  if (page && isPath) return new URL(`${base}/`, page).href.slice(0, -1);
  if (/^https?:\/\/[^\s/]/i.test(base)) return base;
  throw new TypeError(`url must start with https:// or http://, and ${JSON.stringify(given)} does not.`);
}

export const toSocketUrl = (base: string, path: string): string =>
  base.replace(/^http(s?)/i, (_, secure) => (secure ? 'wss' : 'ws')) + path;
