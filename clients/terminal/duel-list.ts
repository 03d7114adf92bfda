import type { BattleshipClient, Duel, InboxItem } from '../sdk/index.ts';
import { describeInboxItem } from '../words/inbox.ts';
import { describeTimeLeft, secondsUntil } from '../words/time.ts';
import { chooseToLoad } from './dialogue.ts';
import type { Terminal } from './terminal.ts';

function describe(item: InboxItem, now: number): string {
  const left = describeTimeLeft(secondsUntil(item.deadline, now));
  return `${item.opponent?.name ?? 'No opponent yet'}: ${describeInboxItem(item).toLowerCase()}, ${left} left.`;
}

/** Shows the player's unfinished duels, if they have any, and gives the one that they choose. */
export async function chooseFromInbox(terminal: Terminal, client: BattleshipClient): Promise<Duel | undefined> {
  const { items } = await client.inbox();
  if (items.length > 0)
    terminal.say('Your duels:', ...items.map((item, at) => `${at + 1}. ${describe(item, client.now())}`));
  const chosen = await chooseToLoad(terminal, items);
  return chosen && client.game<'duel'>(chosen.id);
}
