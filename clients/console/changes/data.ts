// The changes that staff can make to a player's data.
import { call, type Schemas } from '../api.ts';
import type { Change } from './change.ts';
import { about, type Named } from './players.ts';

type Item = Schemas['DataItem'];

function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('The value must be JSON, such as 5, true, "gold" in its quotes, or {"coins": 5}.');
  }
}

/** A player may save while the form is open, and that must not be written over unseen. */
const ifUnchanged = (etag: string | undefined): Record<string, string> =>
  etag ? { 'if-match': etag } : { 'if-none-match': '*' };

/** Writes over the stored item that has `etag`, or a new one. The form starts with what `item` holds, so this can also put it back. */
export function writeData(player: Named, item?: Item, etag?: string): Change {
  let etagAfter: string;
  return {
    ...about(player, (who) => `Write ${item?.key ?? 'data'} for ${who}?`),
    operation: 'putData',
    label: 'Save',
    effect: 'The player can change it, unless its key begins with “server.”.',
    fields: [
      ...(item ? [] : [{ name: 'key', label: 'Key', kind: 'line', initial: 'server.' } as const]),
      { name: 'value', label: 'Value, as JSON', kind: 'text', initial: item && JSON.stringify(item.value) },
      {
        name: 'isPublic',
        label: 'Show it in their profile',
        kind: 'checkbox',
        initial: item?.public ? 'on' : undefined,
      },
    ],
    async make({ key = item!.key, value = '', isPublic, reason }) {
      const input = { id: player.id, key: key.trim(), value: parseValue(value), public: !!isPublic, reason };
      const confirmation = await call('putData', input, ifUnchanged(etag));
      etagAfter = confirmation.etag;
      return confirmation;
    },
    inverse:
      item && (() => (etag ? writeData(player, item, etagAfter) : deleteData(player, { ...item, etag: etagAfter }))),
  };
}

export const deleteData = (player: Named, item: Item): Change => ({
  ...about(player, (who) => `Delete ${item.key} of ${who}?`),
  operation: 'deleteData',
  label: 'Delete',
  effect: 'The server keeps no copy of its value.',
  isDrastic: true,
  make: ({ reason }) => call('deleteData', { id: player.id, key: item.key, reason }, ifUnchanged(item.etag)),
  inverse: () => writeData(player, item),
});
