// By patterns, since React Native's URL class lacks most of its members.

/** The server's address with no `/v1`, final slash, query or fragment. A path alone is taken to be on the page's own origin. */
export function toBaseUrl(given: string): string {
  const base = String(given)
    .trim()
    .replace(/[?#].*/, '')
    .replace(/\/+$/, '')
    .replace(/\/v1$/, '');
  const origin = (globalThis as { location?: { origin?: string } }).location?.origin;
  if (origin && /^(\/(?!\/)|$)/.test(base)) return origin + base;
  if (origin && base.startsWith('//')) return origin.replace(/\/\/.*/, base);
  if (/^https?:\/\/[^\s/]/i.test(base)) return base;
  throw new TypeError(`url must start with https:// or http://, and ${JSON.stringify(given)} does not.`);
}

export const toSocketUrl = (base: string, path: string): string =>
  base.replace(/^http(s?)/i, (_, secure) => (secure ? 'wss' : 'ws')) + path;
