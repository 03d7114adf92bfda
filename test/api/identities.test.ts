import { createPublicKey, randomUUID } from 'node:crypto';
import { decodeJwt, decodeProtectedHeader, SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { sha256 } from '../../functions/platform/crypto.ts';
import { DAY, HOUR, SECOND } from '../../functions/platform/time.ts';
import { outcomeOf, tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { AUDIENCE, startIssuer, useIssuers } from '../support/issuer.ts';
import { openSocket, startedDuel } from '../support/play.ts';

const now = () => backend.clock.time;
const issuers = useIssuers(now, 'acme', 'other');
const backend = useBackend({ accounts: issuers.accounts });
const IDENTITIES = '/v1/players/me/identities';
const REFUSED = '401 unauthorized';
const ORIGINAL_POOL = 'https://cognito-idp.eu-west-1.amazonaws.com/pool';
const UPDATED_POOL = 'https://issuer-cognito-idp.eu-west-1.amazonaws.com/pool';

const proofOf = async (sub = randomUUID(), provider = 'acme') => ({
  provider,
  idToken: await issuers[provider].tokenFor(sub),
});
const signIn = (body, { as } = backend) => as().persist('POST', '/v1/sessions', body);

it('a guest links, a second device goes on with the same duel, both get pushes, and one signs out', async () => {
  const { first: phone, second: opponent, game } = await startedDuel(backend);
  const proof = await proofOf();
  expect(outcomeOf(await phone.call('POST', IDENTITIES, proof))).toBe(201);
  const { player, token } = (await signIn({ ...proof, name: '' })).body;
  expect(player).toEqual({ id: phone.id, name: phone.name });
  const tablet = backend.as(token);
  const sockets = [await openSocket(phone), await openSocket(tablet)];

  await tablet.act(game, 'shots', { row: 9, col: 9 });
  await opponent.act(game, 'shots', { row: 9, col: 9 });
  for (const { pushed } of sockets) await pushed(({ incoming }) => incoming.length === 1);

  const [oldest] = (await phone.ok('GET', '/v1/players/me/sessions')).items;
  await phone.ok('DELETE', `/v1/players/me/sessions/${oldest.id}`);
  await sockets[0].closed;
  expect(outcomeOf(await phone.call('GET', '/v1/players/me'))).toBe(REFUSED);
  await tablet.act(game, 'shots', { row: 9, col: 8 });
  await sockets[1].pushed(({ shots }) => shots.length === 2);
});

it('twenty first sign-ins at once make one player, and one with no name makes none', async () => {
  const proof = await proofOf();
  await backend.newEvents();
  expect(outcomeOf(await signIn(proof))).toBe('404 not-found');
  expect(outcomeOf(await signIn({ ...proof, name: ' ' }))).toBe('400 invalid-request');
  const answers = await times(20, () => signIn({ ...proof, name: 'Ada' }));
  expect(tally(answers.map(outcomeOf))).toEqual({ 201: 20 });
  expect([
    new Set(answers.map(({ body }) => body.player.id)).size,
    (await backend.newEvents('player.created')).length,
  ]).toEqual([1, 1]);
});

it('of players who race to link one identity, one wins', async () => {
  const [proof, players] = [await proofOf(), await times(4, () => backend.signUp())];
  const outcomes = await Promise.all(
    players.map(async (player) => outcomeOf(await player.call('POST', IDENTITIES, proof))),
  );
  expect(tally(outcomes)).toEqual({ 201: 1, '409 identity-taken': 3 });
  expect((await signIn(proof)).body.player.id).toBe(players[outcomes.indexOf(201)].id);
  for (const [index, player] of players.entries())
    expect((await player.ok('GET', IDENTITIES)).items).toHaveLength(outcomes[index] === 201 ? 1 : 0);
});

it('of two identities from one provider that a player links at once, one is kept', async () => {
  const [player, proofs] = [await backend.signUp(), await times(2, () => proofOf())];
  const outcomes = await Promise.all(
    proofs.map(async (proof) => outcomeOf(await player.call('POST', IDENTITIES, proof))),
  );
  expect(tally(outcomes)).toEqual({ 201: 1, '409 identity-taken': 1 });
  expect((await signIn(proofs[outcomes.indexOf(201)])).body.player.id).toBe(player.id);
});

it('a player has one identity from each provider, and an unlinked one is free again', async () => {
  const [ada, bob, sub] = [await backend.signUp(), await backend.signUp(), randomUUID()];
  const proof = await proofOf(sub);
  expect(await ada.ok('POST', IDENTITIES, proof)).toEqual(
    await backend.after(SECOND, () => ada.ok('POST', IDENTITIES, proof)),
  );
  expect((await ada.call('POST', IDENTITIES, await proofOf())).body.detail).toContain('Unlink');
  expect(outcomeOf(await signIn(await proofOf(sub, 'other')))).toBe('404 not-found');
  await ada.ok('POST', IDENTITIES, await proofOf(sub, 'other'));
  await ada.ok('DELETE', `${IDENTITIES}/acme`);
  expect((await ada.ok('GET', IDENTITIES)).items).toMatchObject([{ provider: 'other' }]);
  expect([outcomeOf(await signIn(proof)), outcomeOf(await ada.call('DELETE', `${IDENTITIES}/acme`))]).toEqual([
    '404 not-found',
    '404 not-found',
  ]);
  await bob.ok('POST', IDENTITIES, proof);
});

it('a first sign-in meets the name filter and the sign-up limit, and a later one neither', async () => {
  const accounts = { ...issuers.accounts, names: { filter: true, blocked: [], allowed: [] } };
  const strict = await backend.addInstance({ accounts, rateLimits: { ...NO_RATE_LIMITS, signUps: 1 } });
  const [proof, next] = [await proofOf(), await proofOf()];
  const outcomes = [];
  for (const body of [
    { ...proof, name: 'Admin' },
    { ...proof, name: 'Ada' },
    { ...proof, name: 'Admin' },
    { ...next, name: 'Bob' },
  ])
    outcomes.push(outcomeOf(await signIn(body, strict)));
  expect(outcomes).toEqual(['422 name-refused', 201, 201, '429 rate-limited']);
});

describe('an ID token', () => {
  const seconds = () => Math.floor(now() / SECOND);
  const withClaims = (claims, header?) => (sub) => issuers.acme.tokenFor(sub, claims(), header);

  async function signedWithPublicKey(sub) {
    const good = await issuers.acme.tokenFor(sub);
    const pem = createPublicKey({ key: issuers.acme.server.issuer.keys.toJSON()[0], format: 'jwk' }).export({
      type: 'spki',
      format: 'pem',
    });
    return new SignJWT(decodeJwt(good))
      .setProtectedHeader({ ...decodeProtectedHeader(good), alg: 'HS256' })
      .sign(Buffer.from(pem));
  }

  it.each([
    ['a wrong issuer', withClaims(() => ({ iss: `${issuers.acme.provider.issuer}/` })), undefined, '"iss"'],
    ['a wrong audience', withClaims(() => ({ aud: 'another-app' })), undefined, '"aud"'],
    ['a wrong nonce', withClaims(() => ({ nonce: 'one' })), 'another', 'nonce'],
    ['no nonce where one is sent', withClaims(() => ({})), 'one', 'nonce'],
    ['an expiry 61 s ago', withClaims(() => ({ exp: seconds() - 61 })), undefined, 'expired'],
    ['no expiry', withClaims(() => ({ exp: undefined })), undefined, '"exp"'],
    ['no subject', withClaims(() => ({ sub: '' })), undefined, '"sub"'],
    [
      'alg: none',
      async (sub) => new UnsecuredJWT(decodeJwt(await issuers.acme.tokenFor(sub))).encode(),
      undefined,
      '"alg"',
    ],
    ['HS256 under the public key', signedWithPublicKey, undefined, '"alg"'],
    [
      "Cognito's mark of an access token",
      withClaims(() => ({ token_use: 'access', client_id: AUDIENCE })),
      undefined,
      'access token',
    ],
    ['the type of an access token', withClaims(() => ({}), { typ: 'at+jwt' }), undefined, 'access token'],
    ["another provider's signature and the same sub", (sub) => issuers.other.tokenFor(sub), undefined, 'key'],
    ['no form at all', () => 'é.%.x', undefined, 'refused'],
  ])('with %s is refused', async (_title, make, nonce, cause) => {
    const [player, sub] = [await backend.signUp(), randomUUID()];
    await player.ok('POST', IDENTITIES, await proofOf(sub));
    const body = { provider: 'acme', idToken: await make(sub), nonce };
    for (const answer of [await signIn(body), await player.call('POST', IDENTITIES, body)])
      expect(answer.body).toMatchObject({
        status: 401,
        code: 'unauthorized',
        field: 'idToken',
        detail: expect.stringContaining(cause),
      });
    expect((await backend.as('nobody.secret').call('POST', IDENTITIES, body)).body).not.toHaveProperty('field');
  });

  it.each([
    ['its nonce', () => ({ nonce: 'one' }), 'one'],
    ["its nonce's hash", () => ({ nonce: sha256('one') }), 'one'],
    ['a nonce that the app never saw', () => ({ nonce: 'made by a library' })],
    ['several audiences', () => ({ aud: ['another-app', AUDIENCE], token_use: 'id' })],
    ['a clock 59 s out', () => ({ exp: seconds() - 59, nbf: seconds() + 59 })],
  ])('with %s is taken', async (_title, claims, nonce) => {
    const idToken = await issuers.acme.tokenFor(randomUUID(), claims());
    expect(outcomeOf(await signIn({ provider: 'acme', idToken: `${idToken}\n`, nonce, name: 'Ada' }))).toBe(201);
  });

  it.each([
    ['https://accounts.google.com', { iss: 'accounts.google.com' }, 201],
    ['https://cognito-idp.eu-west-1.amazonaws.com/pool', { token_use: 'id', nonce: 'its own' }, 201],
    ['https://cognito-idp.eu-west-1.amazonaws.com/pool', {}, REFUSED],
    [ORIGINAL_POOL, { token_use: 'id', iss: UPDATED_POOL }, 201],
    [UPDATED_POOL, { token_use: 'id', iss: ORIGINAL_POOL }, 201],
    [ORIGINAL_POOL, { token_use: 'id', iss: `${UPDATED_POOL}2` }, REFUSED],
  ])('from %s with %j gives %s', async (issuer, claims, outcome) => {
    const known = { issuer, audiences: [AUDIENCE], jwksUri: `${issuers.acme.provider.issuer}/jwks` };
    const instance = await backend.addInstance({ accounts: { identityProviders: { known } } });
    const idToken = await issuers.acme.tokenFor(randomUUID(), { iss: issuer, ...claims });
    expect(outcomeOf(await signIn({ provider: 'known', idToken, name: 'Ada' }, instance))).toBe(outcome);
  });
});

describe("an issuer's keys", () => {
  async function scene() {
    const issuer = await startIssuer(now);
    const spy = vi.spyOn(globalThis, 'fetch');
    onTestFinished(() => spy.mockRestore());
    onTestFinished(issuer.close);
    const instance = await backend.addInstance({ accounts: { identityProviders: { own: issuer.provider } } });
    const send = async (idToken) =>
      outcomeOf(
        await instance.as().call('POST', '/v1/sessions', { provider: 'own', idToken: await idToken, name: 'Ada' }),
      );
    const fetches = () =>
      spy.mock.calls.filter(([url]) => url.startsWith?.(`${issuer.provider.issuer}/.well-known`)).length;
    return { issuer, instance, send, fetches };
  }

  it('rotate with no restart, and unknown ones cause one fetch in 10 s', async () => {
    const { issuer, send, fetches } = await scene();
    expect(await send(issuer.tokenFor('ada'))).toBe(201);
    backend.clock.time += 10 * SECOND;
    expect(tally(await times(20, () => send(issuers.other.tokenFor('ada'))))).toEqual({ [REFUSED]: 20 });
    expect(fetches()).toBe(2);
    await issuer.rotate();
    expect(await backend.after(10 * SECOND, () => send(issuer.tokenFor('ada')))).toBe(201);
  });

  it('serve for a day while it is down, and then sign-in alone answers 503', async () => {
    const { issuer, instance, send, fetches } = await scene();
    const idToken = await issuer.tokenFor('ada', { exp: Math.floor((now() + 2 * DAY) / SECOND) });
    await send(idToken);
    await issuer.close();
    expect(await backend.after(HOUR, () => send(idToken))).toBe(201);
    backend.clock.time += DAY;
    expect([await send(idToken), await send(idToken), fetches()]).toEqual(['503 unavailable', '503 unavailable', 3]);
    await (await instance.signUp()).create();
  });
});

describe('discovery', () => {
  const DOCUMENT = '/.well-known/openid-configuration';
  const KEYS = 'https://keys.test/jwks';
  const document = () => Response.json({ jwks_uri: KEYS });
  const redirectTo = (location) => () => new Response(null, { status: 302, headers: { location } });

  /** Signs in while `pages` stands in for every host but this machine. Any other address answers 403. */
  async function signInWith(issuer, pages, iss = issuer) {
    const realFetch = fetch;
    const all = { [KEYS]: () => Response.json({ keys: issuers.acme.server.issuer.keys.toJSON() }), ...pages };
    const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
      if (new URL(url).hostname === '127.0.0.1') return realFetch(url, init);
      const response = all[url]?.() ?? new Response(null, { status: 403 });
      if (response.status === 302 && init.redirect !== 'manual') throw new Error('The redirect was not checked.');
      return response;
    });
    onTestFinished(() => spy.mockRestore());
    // An audience of its own keeps this provider out of the keys that other tests have cached.
    const known = { issuer, audiences: [AUDIENCE, randomUUID()] };
    const instance = await backend.addInstance({ accounts: { identityProviders: { known } } });
    const idToken = await issuers.acme.tokenFor(randomUUID(), { iss, token_use: 'id' });
    return outcomeOf(await instance.as().call('POST', '/v1/sessions', { provider: 'known', idToken, name: 'Ada' }));
  }

  it.each([
    ['another https address', 'https://new.test/document', 201],
    ['a path on the same host', '/moved', 201],
    ['plain http', 'http://new.test/document', '503 unavailable'],
    ['https by way of plain http', 'http://new.test/onward', '503 unavailable'],
    ['itself', DOCUMENT, '503 unavailable'],
  ])('that is redirected to %s (%s) gives %s', async (_title, location, outcome) => {
    const pages = {
      [`https://old.test${DOCUMENT}`]: redirectTo(location),
      'https://old.test/moved': document,
      'https://new.test/document': document,
      'http://new.test/document': document,
      'http://new.test/onward': redirectTo('https://new.test/document'),
    };
    expect(await signInWith('https://old.test', pages)).toBe(outcome);
  });

  it.each([
    ['its original issuer', [ORIGINAL_POOL]],
    ['its updated issuer', [UPDATED_POOL]],
    ['both issuers', [UPDATED_POOL, ORIGINAL_POOL]],
  ])('finds the keys of a Cognito pool that answers at %s', async (_title, answering) => {
    const pages = Object.fromEntries(answering.map((issuer) => [issuer + DOCUMENT, document]));
    expect(await signInWith(ORIGINAL_POOL, pages, answering[0])).toBe(201);
  });
});
