import type { SignalOptions } from '../calls.ts';
import type { Transport } from '../transport.ts';
import type * as api from '../types.ts';

/** `client.ruleSets`: the named rules that the server offers. */
export class RuleSetCalls {
  constructor(private readonly transport: Transport) {}

  /** Needs no token. Pass a set's `id` as `ruleSet` to `createGame` or `findOpponent`. */
  list(options?: SignalOptions): Promise<api.RuleSetList> {
    return this.transport.send(options, (signal) => this.transport.http.GET('/v1/rule-sets', { signal }));
  }
}
