import { expect, it } from 'vitest';
import { gameLink, joinLink, parseAddress, playerLink, searchLink } from '../../clients/web/navigation.ts';
import { resolveRoute } from '../../clients/web/routes.tsx';

const ADA = { id: 'ada', name: 'Ada' };
const at = (hash, player?) => resolveRoute(parseAddress(hash), player);

it.each([
  ['', 'Home', 'Welcome'],
  ['#/', 'Home', 'Welcome'],
  ['#/me', 'Account', 'Welcome'],
  ['#/rated', 'Search', 'Welcome'],
  ['#/search/rated', 'Search', 'Welcome'],
  ['#/search/classic', 'Search', 'Welcome'],
  ['#/game/g1', 'GameScreen', 'Welcome'],
  ['#/watch/code', 'WatchScreen', 'WatchScreen'],
  ['#/join/code', 'Join', 'Join'],
  ['#/player/bob', 'ProfileScreen', 'ProfileScreen'],
  ['#/ladder', 'LadderScreen', 'LadderScreen'],
  ['#/scores', 'ScoresScreen', 'ScoresScreen'],
  ['#/search', 'NotFound', 'Welcome'],
  ['#/game', 'NotFound', 'Welcome'],
  ['#/watch/', 'NotFound', 'Welcome'],
  ['#/nowhere', 'NotFound', 'Welcome'],
  ['#/constructor', 'NotFound', 'Welcome'],
])('%j shows %s to a player and %s to a visitor', (hash, toPlayer, toVisitor) => {
  expect([at(hash, ADA), at(hash)].map(({ screen }) => screen.type.name)).toEqual([toPlayer, toVisitor]);
});

it.each([
  [gameLink({ id: 'g1' }), { id: 'g1' }],
  [playerLink({ id: 'bob' }), { id: 'bob' }],
  [searchLink('salvo'), { setId: 'salvo' }],
  [joinLink(' ABCD EFGH '), { code: 'ABCDEFGH' }],
  [joinLink('https://example.com/#/join/ABCDEFGH?from=chat'), { code: 'ABCDEFGH' }],
  ['#/join/code?utm_source=chat', { code: 'code' }],
])('%s gives its screen %j', (hash, props) => {
  expect(at(hash, ADA).screen.props).toEqual(props);
});

it('a game fills the window, but the sign-up that a visitor sees in its place does not', () => {
  const shown = [at('#/game/g1', ADA), at('#/watch/code'), at('#/game/g1'), at('#/ladder', ADA)];
  expect(shown.map(({ fillsWindow }) => fillsWindow)).toEqual([true, true, false, false]);
});

it("a screen starts afresh for another argument or player, except that an invite's survives signing up", () => {
  expect(at('#/game/g1', ADA).key).not.toBe(at('#/game/g2', ADA).key);
  expect(at('#/ladder', ADA).key).not.toBe(at('#/ladder').key);
  expect(at('#/join/code', ADA).key).toBe(at('#/join/code').key);
});
