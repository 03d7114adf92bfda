import { afterEach, expect, it, vi } from 'vitest';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { isStrongKey } from '../../functions/accounts/retry-keys.ts';

afterEach(() => vi.unstubAllGlobals());

async function keyOfSignUp() {
  let key;
  async function keepKey(request) {
    key = request.headers.get('idempotency-key');
    return Response.json({});
  }
  await new BattleshipClient({ url: 'http://127.0.0.1', fetch: keepKey }).signUp('Ada');
  return key;
}

it("a sign-up's key is 128 bits from the platform's secure source", async () => {
  vi.stubGlobal('crypto', { getRandomValues: (bytes) => bytes.fill(10) });
  expect(await keyOfSignUp()).toBe('0a'.repeat(16));
});

it.each([undefined, {}])('where crypto is %j, keys still differ and are long enough to count', async (crypto) => {
  vi.stubGlobal('crypto', crypto);
  const keys = [await keyOfSignUp(), await keyOfSignUp()];
  expect([new Set(keys).size, keys.every(isStrongKey)]).toEqual([2, true]);
});
