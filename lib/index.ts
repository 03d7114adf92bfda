export type { RateLimits } from '../functions/contract/limits.ts';
export { BattleshipBackend } from './backend.ts';
export type { BattleshipBackendProps, CustomDomain, Throttle } from './props.ts';
export { BattleshipStack } from './stack.ts';
