// Google and Apple answer in the fragment, with the ID token itself. The browser tests cover the flow with a code.
import { expect, it, onTestFinished, vi } from 'vitest';
import { beginSignIn, finishSignIn, issuersAnswer } from '../../clients/oauth/sign-in.ts';
import { responseTypeOf } from '../../functions/accounts/issuers.ts';

async function leaveFor(issuer) {
  const stored = new Map();
  const location = { origin: 'https://play.example', search: '', hash: '#/me?state=1', assign: vi.fn() };
  vi.stubGlobal('location', location);
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const server = { issuer, authorization_endpoint: `${issuer}/authorize` };
  await beginSignIn({ client: { client_id: 'web' }, server, responseType: responseTypeOf(issuer) }, 'openid', 'note');
  return { location, asked: Object.fromEntries(location.assign.mock.calls[0][0].searchParams) };
}

it.each([
  ['https://accounts.google.com', 'id_token'],
  ['https://appleid.apple.com', 'code id_token'],
])('%s is asked for "%s", and its token is taken once', async (issuer, type) => {
  const { location, asked } = await leaveFor(issuer);
  expect(asked).toMatchObject({
    response_type: type,
    response_mode: 'fragment',
    redirect_uri: 'https://play.example/',
  });
  expect(issuersAnswer()).toBeUndefined();
  location.hash = `#state=${asked.state}&id_token=token`;
  const { idToken, ...rest } = finishSignIn(issuersAnswer());
  expect([await idToken, rest]).toEqual(['token', { note: 'note', nonce: asked.nonce }]);
  await expect(finishSignIn(issuersAnswer()).idToken).rejects.toThrow('not begun in this tab');
});

it("a link with someone else's token signs nobody in", async () => {
  const { location } = await leaveFor('https://accounts.google.com');
  location.hash = '#state=guessed&id_token=theirs';
  await expect(finishSignIn(issuersAnswer()).idToken).rejects.toThrow('another attempt');
});
