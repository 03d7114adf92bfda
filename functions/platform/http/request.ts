import type { output } from 'zod/mini';
import type { ParamsOf } from '../../contract/route.ts';
import type { AnswerOf, ROUTES, RouteId } from '../../contract/routes.ts';
import type { Context } from '../services.ts';
import type { Preconditions } from './input.ts';

type Spec<Id extends RouteId> = (typeof ROUTES)[Id];

export interface Caller {
  readonly id: string;
  readonly name: string;
  readonly sessionId: string;
  /** Names the token that was sent. */
  readonly credential: string;
}

/** A request that has been authenticated and validated. */
export interface Request<Id extends RouteId = RouteId> {
  readonly routeId: Id;
  readonly caller: Spec<Id> extends { auth: 'none' } ? Caller | undefined : Caller;
  readonly params: ParamsOf<Spec<Id>['path']>;
  readonly body: Spec<Id> extends { body: infer Schema } ? output<Schema> : unknown;
  readonly query: Spec<Id> extends { query: infer Schema } ? output<Schema> : unknown;
  readonly idempotencyKey: string | undefined;
  readonly preconditions: Preconditions | undefined;
  readonly shotsBefore: number | undefined;
  readonly abortIfDeadline: number | undefined;
  readonly skipSocket: string | undefined;
  readonly address: string;
  readonly host: string;
}

/** The compiler holds each handler to its route's request and answer. */
export type RouteHandlers<C = Context> = {
  readonly [Id in RouteId]: (context: C, request: Request<Id>) => Promise<AnswerOf<Id>>;
};

/** Some route's handler. Only that route's own request fits it. */
export type AnyHandler<C> = (context: C, request: never) => Promise<unknown>;
