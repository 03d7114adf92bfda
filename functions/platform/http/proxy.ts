// Behind a CDN, every call comes from one of the CDN's few addresses. The CDN proves itself with a secret header, and passes
// the player's own address in another.
import { Problem } from '../../contract/problems.ts';
import type { FunctionConfig } from '../config.ts';
import { isSameHash, sha256 } from '../crypto.ts';

// Importing node:net as an ES module would load each of its lazy parts, at every cold start.
const { isIP } = process.getBuiltinModule('node:net');

type TrustedProxy = NonNullable<FunctionConfig['trustedProxy']>;
type Headers = Readonly<Record<string, string | undefined>>;

/** A WebSocket API keeps the case of each header's name. */
const headerIn = (headers: Headers, name: string): string =>
  Object.entries(headers).find(([sent]) => sent.toLowerCase() === name)?.[1] ?? '';

/** Whether a call has one of the proxy's secrets. Throws if it has none and the proxy is required. */
export function checkProxySecret({ secretHeader, secrets, required }: TrustedProxy, headers: Headers): boolean {
  const sent = headerIn(headers, secretHeader);
  // A secret that CloudFormation fills in could be empty, and must not match a missing header.
  const isProxied = sent !== '' && secrets.some((secret) => isSameHash(sha256(sent), sha256(secret)));
  if (required && !isProxied) throw new Problem('forbidden', 'This server answers only at its public address.');
  return isProxied;
}

function withoutPort(text: string, headerName: string): string {
  // CloudFront always adds a port, and puts no brackets round an IPv6 address. The port could pass for the address's last part.
  if (isIP(text) && headerName !== 'cloudfront-viewer-address') return text;
  return text.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
}

/** The address that a call is counted under. */
export function callerAddress(proxy: TrustedProxy | undefined, headers: Headers, sourceIp: string): string {
  if (!proxy || !checkProxySecret(proxy, headers)) return sourceIp;
  const addresses = headerIn(headers, proxy.addressHeader)
    .split(',')
    .map((entry) => withoutPort(entry.trim(), proxy.addressHeader));
  // In a list such as X-Forwarded-For, a client can choose the start. The proxy adds the address that it saw, and API Gateway
  // may then add the proxy's own.
  const seen = addresses.at(addresses.at(-1) === sourceIp ? -2 : -1);
  return seen && isIP(seen) ? seen : sourceIp;
}
