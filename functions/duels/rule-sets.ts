// The rule sets that the server offers, and the rules that a new duel gets from them.
import type { NewGameRequest } from '../contract/new-game.ts';
import { Problem } from '../contract/problems.ts';
import { requireRevision } from '../contract/revision.ts';
import type { AnswerOf } from '../contract/routes.ts';
import { DEFAULT_SET, ruleSetFinder } from '../engine/duel/rule-sets.ts';
import { type DuelRules, isLive, withDefaults, withLiveDefaults } from '../engine/duel/rules.ts';
import { type Duel, ruleSetOf } from '../engine/duel/state.ts';
import type { Call } from '../games/call.ts';
import { isGame, isPending, type StoredGame } from '../games/record.ts';
import { readGame } from '../games/store.ts';
import type { FunctionConfig } from '../platform/config.ts';
import { offeredSets } from '../platform/rule-sets.ts';
import type { Context } from '../platform/services.ts';
import { invalid } from '../platform/validation.ts';

type RuleOptions = Pick<FunctionConfig, 'ruleSets' | 'customRules'>;
type DuelRequest = Pick<Extract<NewGameRequest, { mode: 'duel' }>, 'opponent' | 'live' | 'ruleSet' | 'rules' | 'rated'>;
type Sets = ReturnType<typeof offeredSets>;

interface Choice {
  readonly rules: DuelRules;
  /** Null for rules that are in no set. */
  readonly ruleSet: string | null;
}

export function listRuleSets({ ruleSets, customRules }: RuleOptions): AnswerOf<'listRuleSets'> {
  const items = offeredSets(ruleSets).map(([id, { title, rules, rated }]) => {
    const whole = withLiveDefaults(rules);
    return { id, title, rules: { ...whole, fleet: [...whole.fleet], turnSeconds: rules.turnSeconds }, rated };
  });
  return { items, customRules };
}

const idsOf = (sets: Sets): string => sets.map(([id]) => id).join(', ') || 'none';

/** A request that spells out a set's rules is treated as naming that set. */
function resolve(sets: Sets, { opponent, live, ruleSet, rules: own = {} }: DuelRequest): Choice {
  const complete = (rules: Partial<DuelRules>) => (live ? withLiveDefaults(rules) : withDefaults(rules, opponent));
  const wanted = ruleSet ?? (Object.keys(own).length === 0 ? DEFAULT_SET : undefined);
  const named = sets.find(([id]) => id === wanted);
  if (named) return { rules: complete(named[1].rules), ruleSet: named[0] };
  if (ruleSet !== undefined) throw invalid(`ruleSet is not one of this server's sets, which are: ${idsOf(sets)}.`);
  const rules = complete(own);
  return { rules, ruleSet: ruleSetFinder(sets, opponent)(rules) ?? null };
}

/** Throws if the server does not offer what the request asks for. */
export function chooseRules(
  { ruleSets, customRules }: RuleOptions,
  request: DuelRequest,
  { mayBeSlow = false } = {},
): Choice {
  const sets = offeredSets(ruleSets);
  const choice = resolve(sets, request);
  if (choice.ruleSet === null && !customRules)
    throw invalid(`This server plays only its own rules. Send a ruleSet, which is one of: ${idsOf(sets)}.`);
  const ratedSets = sets.filter(([, set]) => set.rated);
  if (request.rated && !ratedSets.some(([id]) => id === choice.ruleSet))
    throw invalid(`The body has rated, which takes only the rules of a rated set. Those are: ${idsOf(ratedSets)}.`);
  if (request.live && !mayBeSlow && !isLive(choice.rules))
    throw invalid('The body has live, but its rules give an hour or more for a turn.');
  return choice;
}

/** The duel that a call made or chose to join, given what is stored at the call's own game id. */
async function duelLedTo(context: Context, stored: StoredGame | undefined): Promise<Duel | undefined> {
  if (!isPending(stored)) return isGame(stored) && stored.game.mode === 'duel' ? stored.game : undefined;
  const { intent } = stored;
  const next = 'join' in intent ? intent.join : 'sameAs' in intent ? intent.sameAs : undefined;
  if (next === undefined) return undefined;
  const target = await readGame(context, next);
  // Only one merge is followed, so that no chain of searches can make this loop.
  return isPending(target) && 'sameAs' in target.intent ? undefined : duelLedTo(context, target);
}

/** The duel that an earlier attempt of this call made, or chose to join. */
export async function duelOfRetry(context: Context, call: Call): Promise<Duel | undefined> {
  const own = await readGame(context, call.newGameId);
  return own?.origin === call.receipt ? duelLedTo(context, own) : undefined;
}

/**
 * The rules for a new duel. Throws if the server does not offer them, or the client cannot play them. A retry still gets its
 * duel if a deployment has changed or removed the set since the first attempt.
 */
export async function rulesFor(context: Context, call: Call, request: DuelRequest): Promise<Choice> {
  try {
    const choice = chooseRules(context.config, request);
    requireRevision(context.revision, choice.rules);
    return choice;
  } catch (refusal) {
    if (!(refusal instanceof Problem)) throw refusal;
    const duel = await duelOfRetry(context, call);
    if (!duel) throw refusal;
    requireRevision(context.revision, duel.rules);
    return { rules: duel.rules, ruleSet: ruleSetOf(duel) ?? null };
  }
}
