import type { input, output } from 'zod/mini';
import type { ParamsOf } from '../route.ts';
import { COMPETITION_OPERATIONS } from './competition.ts';
import { GAME_OPERATIONS } from './games.ts';
import { MODERATION_OPERATIONS } from './moderation.ts';
import { PLAYER_OPERATIONS } from './players.ts';
import { SERVICE_OPERATIONS } from './service.ts';

/** All that staff can do. The server API's routes and OpenAPI document, `createAdmin()` and the commands come from this table. */
export const OPERATIONS = {
  ...PLAYER_OPERATIONS,
  ...MODERATION_OPERATIONS,
  ...GAME_OPERATIONS,
  ...COMPETITION_OPERATIONS,
  ...SERVICE_OPERATIONS,
};

export type OperationId = keyof typeof OPERATIONS;

type Spec<Id extends OperationId> = (typeof OPERATIONS)[Id];
type SchemaOf<Id extends OperationId> =
  Spec<Id> extends { body: infer Body } ? Body : Spec<Id> extends { query: infer Query } ? Query : never;
type OrNothing<Schema, Fields> = [Schema] extends [never] ? unknown : Fields;

export type PathOf<Id extends OperationId> = ParamsOf<Spec<Id>['path']>;
/** An operation's body or query, as it is sent. */
export type SentFields<Id extends OperationId> = OrNothing<SchemaOf<Id>, input<SchemaOf<Id>>>;
/** The same, once it has been checked and has its defaults. */
export type CheckedFields<Id extends OperationId> = OrNothing<SchemaOf<Id>, output<SchemaOf<Id>>>;
export type ResultOf<Id extends OperationId> = output<Spec<Id>['answer']>;
