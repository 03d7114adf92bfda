import { playDuel } from '../../clients/terminal/duel.ts';
import { showLinkCode, signInByCode } from '../../clients/terminal/linking.ts';
import { playPractice } from '../../clients/terminal/practice.ts';
import { Profiles } from '../../clients/terminal/profiles.ts';
import { ladderTable, scoreTable } from '../../clients/terminal/scores.ts';
import { playTenShot } from '../../clients/terminal/ten-shot.ts';
import { Stopped, Terminal } from '../../clients/terminal/terminal.ts';
import { exitWith } from './failure.ts';
import { oneOf, toPeriod, toUrl } from './usage.ts';

interface Where {
  readonly url?: string;
  readonly data: string;
}

const GAMES = { 'ten-shot': playTenShot, practice: playPractice, duel: playDuel };

async function withServer({ url, data }: Where, work: (profiles: Profiles) => Promise<void>) {
  if (url !== undefined) return work(new Profiles(data, toUrl('--url', url)));
  // The folder's own server is the same one whatever port it gets.
  const local = (address: string) => new Profiles(data, address, 'local');
  const holder = await (await import('../../local/data-folder.ts')).findHolder(data);
  if (holder) return work(local(holder.url));
  const server = await (await import('../../local/server.ts')).startServer({ data, onDataFailure: exitWith });
  return work(local(server.url)).finally(server.close);
}

function converse(where: Where, dialogue: (terminal: Terminal, profiles: Profiles) => Promise<void>): Promise<void> {
  return withServer(where, async (profiles) => {
    const terminal = new Terminal(process.stdin, process.stdout);
    process.on('SIGINT', terminal.interrupt).on('SIGTERM', terminal.interrupt);
    try {
      await dialogue(terminal, profiles);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    } finally {
      terminal.close();
    }
  });
}

export const play = async (name: string, where: Where): Promise<void> =>
  converse(where, GAMES[oneOf('The game', name, ['ten-shot', 'practice', 'duel'])]);

export const link = (code: string, where: Where): Promise<void> =>
  converse(where, code ? (terminal, profiles) => signInByCode(terminal, profiles, code) : showLinkCode);

export const ladder = (options: Where & { ids?: boolean }): Promise<void> =>
  withServer(options, async (profiles) =>
    console.log(await ladderTable(profiles.client(), await profiles.lastPlayerId(), options)),
  );

export async function scores(options: Where & { period?: string; ids?: boolean }): Promise<void> {
  const period = toPeriod(options.period);
  await withServer(options, async (profiles) => {
    console.log(await scoreTable(profiles.client(), await profiles.lastPlayerId(), period, options));
  });
}
