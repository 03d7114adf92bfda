// Fetching a provider's addresses and public keys, by way of its OpenID Connect discovery document.
import type { JSONWebKeySet } from 'jose';
import type { Provider } from '../platform/config.ts';
import { addressesOf } from './issuers.ts';

/** The time allowed to fetch one document, including its redirects. */
const FETCH_MS = 2_500;
const MAX_REDIRECTS = 3;

/** Resolves an address that `source` gave. Whoever could alter an answer over plain HTTP could sign in as anyone. */
function secureUrl(address: string, source: string): string {
  const [url, from] = [new URL(address, source), new URL(source)];
  // A source on plain HTTP has been checked to be on this machine.
  const isLocal = from.protocol === 'http:' && url.hostname === from.hostname;
  if (url.protocol !== 'https:' && !isLocal) throw new Error(`${source} points to ${url}, which is not https.`);
  return url.href;
}

/** Follows redirects by hand, because `fetch` would also follow one to plain HTTP. */
async function fetchJson<T>(firstUrl: string): Promise<T> {
  const signal = AbortSignal.timeout(FETCH_MS);
  let url = firstUrl;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await fetch(url, { redirect: 'manual', signal });
    if (response.ok) return (await response.json()) as T;
    await response.body?.cancel();
    const location = response.status < 400 && response.headers.get('location');
    if (!location) throw new Error(`${url} answered ${response.status}.`);
    url = secureUrl(location, url);
  }
  throw new Error(`${firstUrl} redirects more than ${MAX_REDIRECTS} times.`);
}

/** The addresses with these names in an issuer's discovery document. Throws if one of `required` is missing. */
export async function discover<Name extends string>(issuer: string, required: Name[], optional: string[] = []) {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const document = await fetchJson<Record<string, string | undefined>>(url);
  const missing = required.find((name) => !document[name]);
  if (missing) throw new Error(`${url} has no ${missing}.`);
  const present = [...required, ...optional].filter((name) => document[name]);
  return Object.fromEntries(present.map((name) => [name, secureUrl(document[name]!, url)])) as Record<Name, string>;
}

const discoverKeys = async (issuer: string): Promise<JSONWebKeySet> =>
  fetchJson((await discover(issuer, ['jwks_uri'])).jwks_uri);

/** The keys from each of the provider's addresses that answers. Throws if none does. */
export async function fetchKeys({ issuer, jwksUri }: Provider): Promise<JSONWebKeySet> {
  if (jwksUri) return fetchJson(jwksUri);
  const results = await Promise.allSettled(addressesOf(issuer).map(discoverKeys));
  if (results.every((result) => result.status === 'rejected')) throw results[0]?.reason;
  const keys = results.flatMap((result) => (result.status === 'fulfilled' ? result.value.keys : []));
  // Two addresses may list the same key, and jose refuses a token that matches two.
  return { keys: [...new Map(keys.map((key) => [JSON.stringify(key, Object.keys(key).sort()), key])).values()] };
}
