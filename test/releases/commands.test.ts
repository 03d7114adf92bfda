import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { CLI } from '../../bench/support/process.ts';
import { folderOf, RELEASES } from './releases.ts';

// Each page of help costs a process, and every release is compared with the same pages of main.
const pages = new Map();

function helpOf(checkout, command) {
  const args = [`${checkout}/${CLI}`, ...command, '--help'];
  if (!pages.has(args.join())) pages.set(args.join(), execFileSync(process.execPath, args, { encoding: 'utf8' }));
  return pages.get(args.join());
}

const commandsIn = (help) =>
  /^Commands:\n(.*?)(\n\n|$(?!\n))/ms.exec(help)?.[1].match(/(?<=^ {2})(?!help)[a-z-]+/gm) ?? [];

/** The help of a command, joined with that of every command under it. */
function wholeHelpOf(checkout, command) {
  const help = helpOf(checkout, command);
  return [help, ...commandsIn(help).map((name) => wholeHelpOf(checkout, [...command, name]))].join('\n');
}

describe.each(RELEASES)('the command line of release %s', (release) => {
  it('lists no command or flag that main lacks', () => {
    const commands = commandsIn(helpOf(folderOf(release), [])).map((name) => [name]);
    // The first release has one page of help for all its commands.
    const listed = (commands.length > 0 ? commands : [[]]).flatMap((command) => {
      const words = new Set(wholeHelpOf('.', command).match(/[a-z-]+/g));
      const names = wholeHelpOf(folderOf(release), command).match(/--[a-z-]+|(?<=^ {2}(admin )?|\|)[a-z-]+/gm);
      return names.map((name) => ({ command, name, isOnMain: words.has(name) }));
    });
    expect(listed.map(({ name }) => name)).toEqual(expect.arrayContaining(['--no-rate-limits', 'unban']));
    expect(listed.filter(({ isOnMain }) => !isOnMain)).toEqual([]);
  });
});
