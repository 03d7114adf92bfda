import { isError } from '../sdk/index.ts';
import type { Profiles } from './profiles.ts';
import type { Terminal } from './terminal.ts';

export async function showLinkCode(terminal: Terminal, profiles: Profiles): Promise<void> {
  const { client } = await profiles.askWho(terminal);
  const { code } = await client.account.createLinkCode();
  terminal.say(`Your link code is ${code}`, 'Type it on the other device within 10 minutes. It works once.');
}

export async function signInByCode(terminal: Terminal, profiles: Profiles, code: string): Promise<void> {
  const { player, displacedTo } = await profiles.link(code).catch((error) => {
    throw isError(error, 'unauthorized') ? new Error('That link code is wrong, used or too old.') : error;
  });
  terminal.say(`You can now play here as ${player.name}.`);
  if (displacedTo)
    terminal.say(`The player who had that name here is kept. Play as them under the name ${displacedTo}.`);
}
