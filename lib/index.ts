export type { RateLimits } from '../functions/contract/limits.ts';
export type { AnyEventType, EventType } from '../functions/events/index.ts';
export { BattleshipBackend, type BattleshipFunctions } from './backend.ts';
export { type CognitoStaff, type CognitoStaffOptions, cognitoStaff } from './cognito-staff.ts';
export type {
  ArenaOptions,
  BattleshipBackendProps,
  Branding,
  CustomDomain,
  EventOptions,
  IdentityProvider,
  NameOptions,
  RatedOptions,
  RuleSetOptions,
  SeasonOptions,
  StaffOptions,
  Throttle,
  TrustedProxy,
} from './props.ts';
export { appleProvider, cognitoProvider, firebaseProvider, googleProvider } from './providers.ts';
export { BattleshipStack } from './stack.ts';
