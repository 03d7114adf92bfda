import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { DAY } from '../../functions/platform/time.ts';
import { tempFolder } from '../support/cli.ts';
import { eventually } from '../support/play.ts';
import { folderOf } from './releases.ts';
import { itemsIn, NOW, serveFrom } from './servers.ts';

/** The moments at which main and a release are compared, each with its title. */
export const MOMENTS = [
  ['at once, repeats of keyed calls included', NOW],
  ['after the short clocks have run out', NOW + DAY],
  ['after the unsaved games have expired', NOW + 31 * DAY],
];

/** A kind is named by an attribute, or by the start of an id or of a list's name. `a|b` is either kind. */
const isOfKind = (item, kind) =>
  kind.split('|').some((name) => name in item || [item.id.S, item.list?.S].some((key) => key?.startsWith(name)));

/**
 * Has a release fill one data folder for the tests of a `describe`. `kinds` lists what must then be in each table, and
 * `flags` gives the flags of every server on the folder.
 */
export function useFilledFolder(release, { fill, kinds, flags = () => [] }) {
  const folder = { missingKinds: [], open, openBoth };
  let filled;

  beforeAll(async () => {
    filled = mkdtempSync(join(tmpdir(), 'battleship-'));
    const server = await serveFrom(folderOf(release), ['--data', filled, ...flags()]);
    try {
      folder.stored = await fill(folderOf(release), server, filled);
      for (const table of Object.keys(kinds)) {
        const items = await itemsIn(filled, table);
        folder.missingKinds.push(...kinds[table].filter((kind) => !items.some((item) => isOfKind(item, kind))));
      }
    } finally {
      // The server is killed, so that an open socket stays on record.
      await server.stop('SIGKILL');
    }
    return () => rmSync(filled, { recursive: true });
  });

  /** A server on its own copy of the folder, with a caller for each player, once its first sweep has paid what was owed. */
  async function open(checkout, time?) {
    const data = tempFolder();
    cpSync(filled, data, { recursive: true });
    const server = await serveFrom(checkout, ['--data', data, ...flags()], time);
    onTestFinished(() => server.stop('SIGKILL'));
    const untilNothingIsOwed = () =>
      eventually(async () => expect((await itemsIn(data, 'Games')).filter(({ owed }) => owed)).toEqual([]));
    await untilNothingIsOwed();
    const players = Object.entries(folder.stored.players).map(([name, { token }]) => [name, server.as(token)]);
    return { ...server, ...Object.fromEntries(players), checkout, data, untilNothingIsOwed };
  }

  /** Opens a copy on the release and a copy on main, to ask both the same things. */
  async function openBoth(time?) {
    const servers = [await open(folderOf(release), time), await open('.', time)];
    let compared = 0;

    /** Main may add fields, but must give every one that the release gives, with its value. */
    async function compare(token, ...call) {
      const [then, now] = await Promise.all(servers.map((server) => server.as(token).call(...call)));
      const body = then.status < 400 ? withDeviationsToATenth(then.body) : { code: then.body.code };
      expect({ status: now.status, body: now.body }, call.join(' ')).toMatchObject({ status: then.status, body });
      compared++;
      return then.body;
    }

    /** Main is given the release's cursors. */
    async function comparePages(token, list, cursor = '') {
      const { items = [], nextCursor } = await compare(token, 'GET', `${list}&limit=3${cursor}`);
      return [...items, ...(nextCursor ? await comparePages(token, list, `&cursor=${nextCursor}`) : [])];
    }
    return { servers, compare, comparePages, count: () => compared };
  }

  return folder;
}

/** Main rates a game against the opponent's whole-number deviation, which can move the player's own by a tenth. */
function withDeviationsToATenth(body) {
  const deviation = body?.rating?.deviation;
  return deviation ? { ...body, rating: { ...body.rating, deviation: expect.closeTo(deviation, 0.5) } } : body;
}
