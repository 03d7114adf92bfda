// The address after the # says which page shows, so a page can be reloaded, bookmarked and sent to a colleague.
import { signal } from '@preact/signals';

export const address = signal(new URL('page:/'));

export function readAddress(): void {
  const { hash } = location;
  address.value = new URL(`page:${/^#\/(?!\/)/.test(hash) ? hash.slice(1) : '/'}`);
}

export function followAddress(): void {
  addEventListener('hashchange', readAddress);
  readAddress();
}

export function go(path: string): void {
  location.hash = path;
}
