export type { EventType } from '../functions/contract/events.ts';
export type { RateLimits } from '../functions/contract/limits.ts';
export { BattleshipBackend, type BattleshipFunctions } from './backend.ts';
export type { BattleshipBackendProps, CustomDomain, EventOptions, Throttle } from './props.ts';
export { BattleshipStack } from './stack.ts';
