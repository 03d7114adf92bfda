import type { Case } from '../case.ts';
import { arena } from './arena.ts';
import { atOnce } from './at-once.ts';
import { backlog } from './backlog.ts';
import { buried } from './buried.ts';
import { deletion } from './deletion.ts';
import { friendsBoards } from './friends-boards.ts';
import { lastShots } from './last-shots.ts';
import { noRetries } from './no-retries.ts';
import { stream } from './stream.ts';

export const CASES: readonly Case[] = [
  noRetries,
  atOnce,
  stream,
  lastShots,
  backlog,
  buried,
  friendsBoards,
  deletion,
  arena,
];
