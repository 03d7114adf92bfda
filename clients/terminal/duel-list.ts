import { type BattleshipClient, type Duel, type InboxItem, isError } from '../sdk/index.ts';
import { describeInboxItem } from '../words/inbox.ts';
import { describeTimeLeft, secondsUntil } from '../words/time.ts';
import { chooseToLoad } from './dialogue.ts';
import type { ServerSets } from './rule-sets.ts';
import type { Terminal } from './terminal.ts';

function describe(item: InboxItem, sets: ServerSets, now: number): string {
  const left = describeTimeLeft(secondsUntil(item.deadline, now));
  return `${item.opponent?.name ?? 'No opponent yet'}: ${describeInboxItem(item).toLowerCase()}, ${left} left. ${sets.titleOf(item)}.`;
}

/** The first release's server has no inbox. */
async function fetchInbox(client: BattleshipClient): Promise<InboxItem[]> {
  try {
    return (await client.inbox()).items;
  } catch (error) {
    if (!isError(error, 'not-found')) throw error;
    return [];
  }
}

/** Shows the player's unfinished duels, if they have any, and gives the one that they choose. */
export async function chooseFromInbox(
  terminal: Terminal,
  client: BattleshipClient,
  sets: ServerSets,
): Promise<Duel | undefined> {
  const items = await fetchInbox(client);
  if (items.length > 0)
    terminal.say('Your duels:', ...items.map((item, at) => `${at + 1}. ${describe(item, sets, client.now())}`));
  const chosen = await chooseToLoad(terminal, items);
  return chosen && client.game<'duel'>(chosen.id);
}
