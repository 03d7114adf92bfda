import { Problem } from '../../contract/problems.ts';
import { sha256 } from '../crypto.ts';

// A cursor carries a checksum, which catches a damaged cursor or one from another list. The checksum needs no secret,
// since a cursor grants no access.
const seal = (list: string, position: string): string => sha256(`${list}\n${position}`).slice(0, 12);

export const badCursor = (): Problem => new Problem('invalid-request', 'cursor is not one that this list gave out.');

export function toCursor(list: string, position: string): string {
  return Buffer.from(`${seal(list, position)}${position}`).toString('base64url');
}

export function fromCursor(list: string, cursor: string): string {
  const position = Buffer.from(cursor, 'base64url').toString().slice(12);
  if (!/^[\w./: -]{1,300}$/.test(position) || toCursor(list, position) !== cursor) throw badCursor();
  return position;
}

/** Reads the page that a cursor asks for, and turns its `last` position into the next cursor. */
export async function paged<Page extends { last: string | undefined }>(
  list: string,
  cursor: string | undefined,
  read: (position: string | undefined) => Promise<Page>,
) {
  const { last, ...page } = await read(cursor === undefined ? undefined : fromCursor(list, cursor));
  return { ...page, nextCursor: last && toCursor(list, last) };
}
