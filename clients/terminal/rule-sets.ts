// The server's rule sets: fetching them, choosing one, and naming the one that a duel has.
import { PRESETS, withLiveDefaults } from '../../functions/engine/index.ts';
import { type BattleshipClient, type InboxItem, isError, type NewGame, type RuleSet } from '../sdk/index.ts';
import { describePace } from '../words/pace.ts';
import { describeRules, titleOf } from '../words/rule-sets.ts';
import { parseNumber, plain } from './parse.ts';
import type { Terminal } from './terminal.ts';

type RulesOfDuel = Pick<InboxItem, 'rules' | 'ruleSet'>;

export interface ServerSets {
  readonly items: readonly RuleSet[];
  /** The fields of a request for a duel of this set. */
  request(set: RuleSet, pace?: { live: boolean }): Pick<NewGame, 'rules' | 'ruleSet' | 'live'>;
  titleOf(duel: RulesOfDuel): string;
}

/** The sets that the terminal had before servers listed theirs, in the order in which it matched an answer to them. */
const ORIGINAL_IDS = ['classic', 'seaBattle', 'salvo'];

const LIVE_TURN_SECONDS = withLiveDefaults({}).turnSeconds;

/** An older server has no named sets, so it is sent the rules of the original ones. */
function setsOfOlderServer(): ServerSets {
  const items = [
    { id: 'classic', title: 'Classic', rules: PRESETS.classic, rated: true },
    { id: 'salvo', title: 'Salvo', rules: { ...PRESETS.classic, salvo: true }, rated: false },
    { id: 'seaBattle', title: 'Sea Battle', rules: PRESETS.seaBattle, rated: false },
  ];
  const keyOf = ({ fleet, touching, extraShot, salvo }: RuleSet['rules']) => [fleet, touching, extraShot, salvo].join();
  return {
    items,
    request: ({ rules }, pace) => ({ rules: pace?.live ? { ...rules, turnSeconds: LIVE_TURN_SECONDS } : rules }),
    titleOf: ({ rules }) => titleOf({ ruleSet: items.find((set) => keyOf(set.rules) === keyOf(rules))?.id }, items),
  };
}

export async function fetchSets(client: BattleshipClient): Promise<ServerSets> {
  try {
    const { items } = await client.ruleSets.list();
    return { items, request: ({ id }, pace) => ({ ruleSet: id, ...pace }), titleOf: (duel) => titleOf(duel, items) };
  } catch (error) {
    if (!isError(error, 'not-found')) throw error;
    return setsOfOlderServer();
  }
}

export const describeDuel = (duel: RulesOfDuel, sets: ServerSets): string =>
  `${sets.titleOf(duel)}: ${describeRules(duel.rules)} ${describePace(duel.rules)}`;

/** Accepts a set's number, its title, or a start that only its title has. */
export function parseSet(answer: string, sets: readonly RuleSet[]): RuleSet | undefined {
  const typed = plain(answer);
  if (typed === '') return undefined;
  const exact = sets[(parseNumber(typed) ?? 0) - 1] ?? sets.find(({ title }) => plain(title) === typed);
  if (exact) return exact;
  const matches = sets.filter(({ title }) => plain(title).startsWith(typed));
  if (matches.length === 1) return matches[0];
  // Scripts rely on `s` meaning Sea Battle, although Salvo starts with it too.
  return ORIGINAL_IDS.flatMap((original) => matches.filter(({ id }) => id === original))[0];
}

/** Asks nothing if there is only one set. */
export async function chooseSet(terminal: Terminal, sets: readonly RuleSet[]): Promise<RuleSet> {
  const [first, ...others] = sets;
  if (first && others.length === 0) return first;
  terminal.say(...sets.map(({ title, rules }, at) => `${at + 1}. ${title}: ${describeRules(rules)}`));
  return terminal.ask('Which rules? Type a number, or the start of a title.', (answer) => parseSet(answer, sets));
}
