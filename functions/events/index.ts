// The package's `./events` export.
export type { BattleshipEvent, EventDetail, EventType } from '../contract/events.ts';
