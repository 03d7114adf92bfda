// The changes that staff can make to a player's data.
import { call, type Schemas } from '../api.ts';
import type { Change } from './change.ts';
import { type Named, nameOf } from './players.ts';

type Item = Schemas['DataItem'];

function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('The value must be JSON, such as 5, true, "gold" in its quotes, or {"coins": 5}.');
  }
}

/** Writes a new item, or gives `item` another value. The form starts with what `item` holds, so this can also put it back. */
export const writeData = (player: Named, item?: Item): Change => ({
  operation: 'putData',
  label: 'Save',
  question: `Write ${item?.key ?? 'data'} for ${nameOf(player)}?`,
  names: { [player.id]: player.name },
  effect: 'It replaces any value under that key. The player cannot change a key that begins with “server.”.',
  fields: [
    ...(item ? [] : [{ name: 'key', label: 'Key', kind: 'line', initial: 'server.' } as const]),
    { name: 'value', label: 'Value, as JSON', kind: 'text', initial: item && JSON.stringify(item.value) },
    { name: 'isPublic', label: 'Show it in their profile', kind: 'checkbox', initial: item?.public ? 'on' : undefined },
  ],
  make: ({ key = item!.key, value = '', isPublic, reason }) =>
    call('putData', { id: player.id, key: key.trim(), value: parseValue(value), public: !!isPublic, reason }),
  undo: item && (() => writeData(player, item)),
});

export const deleteData = (player: Named, item: Item): Change => ({
  operation: 'deleteData',
  label: 'Delete',
  question: `Delete ${item.key} of ${nameOf(player)}?`,
  names: { [player.id]: player.name },
  effect: 'The server keeps no copy of its value.',
  isDrastic: true,
  make: ({ reason }) => call('deleteData', { id: player.id, key: item.key, reason }),
  undo: () => writeData(player, item),
});
