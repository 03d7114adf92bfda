import { Problem } from '../contract/problems.ts';
import { derivedId } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import type { Player } from '../players/player.ts';

const REMOVED_NAMES_KEPT = 5;

/** The filters, keyed by their options as JSON. They are kept because making one compiles a long list of patterns. */
const filters = new Map<string, (name: string) => string | undefined>();

export async function refuseIfFiltered(context: Context, name: string): Promise<void> {
  const { names } = context.config;
  if (!(names.filter ?? names.blocked.length > 0)) return;
  const options = JSON.stringify(names);
  if (!filters.has(options)) filters.set(options, (await import('./name-filter.ts')).createNameFilter(names));
  const flaw = filters.get(options)?.(name);
  if (flaw) throw new Problem('name-refused', `name ${flaw}.`);
}

/**
 * Gives one result for spellings that differ only in case, accents, spaces or punctuation. Its hashes are stored in
 * `removedNames`, so a change here would let players take those names back.
 */
export const plainName = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{P}\p{Z}\p{Cf}]/gu, '') || name;

const hashOf = (name: string): string => derivedId(plainName(name));

export function renamedBySelf(player: Player, name: string): Player {
  if (name === player.name) return player;
  if (player.isNameLocked) throw new Problem('name-refused', 'An operator has locked your name.');
  if (player.removedNames?.includes(hashOf(name)))
    throw new Problem('name-refused', 'An operator took this name away.');
  return { ...player, name };
}

export function renamedByOperator(player: Player, name: string, { lock = false } = {}): Player {
  const removed = new Set([...(player.removedNames ?? []), hashOf(player.name)]);
  removed.delete(hashOf(name));
  return { ...player, name, removedNames: [...removed].slice(-REMOVED_NAMES_KEPT), isNameLocked: lock || undefined };
}
