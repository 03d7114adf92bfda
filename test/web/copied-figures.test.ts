// The web game imports nothing of the server's but the engine, so it holds copies of a few documented figures.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as leaving from '../../clients/web/game/leaving.tsx';
import { DEVIATION } from '../../clients/web/ladder-progress.tsx';
import { PATIENCE_MS } from '../../functions/matchmaking/attendance.ts';
import { PROVISIONAL_ABOVE } from '../../functions/players/rating.ts';
import { NEWCOMER } from '../../functions/ratings/rating.ts';
import { PAGE_COLOR } from '../../functions/web-game/branding.ts';

const pageColor = /--page: (#\w+)/.exec(readFileSync('clients/web/styles/theme.css', 'utf8'))[1];

it.each([
  ['the wait before leaving without blame', leaving.PATIENCE_MS, PATIENCE_MS],
  ["a newcomer's deviation", DEVIATION.first, NEWCOMER.deviation],
  ["a settled rating's deviation", DEVIATION.settled, PROVISIONAL_ABOVE],
  ["the light page's colour", pageColor, PAGE_COLOR],
])('the web game and the server agree on %s', (_what, webGames, servers) => {
  expect(webGames).toBe(servers);
});
