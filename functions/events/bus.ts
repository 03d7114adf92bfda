import { EventBridgeClient, PutEventsCommand } from '@aws-sdk/client-eventbridge';
import { EVENT_SOURCE, type EventType } from '../contract/events.ts';
import { backOff } from '../platform/concurrency.ts';
import { forEachOf } from '../platform/iteration.ts';
import type { Context, Services } from '../platform/services.ts';
import type { Event } from './derive.ts';

/** PutEvents takes no more at once. */
const BATCH_SIZE = 10;
const TRIES = 3;

/** The EVENTS setting. With no types, nothing is published. */
export interface EventSettings {
  readonly types: readonly EventType[];
  readonly bus?: string;
  /** In place of AWS's, for the local server. */
  readonly endpoint?: string | undefined;
}

export interface Outgoing extends Event {
  readonly tableArn: string;
}

export class Bus {
  readonly #settings: EventSettings;
  readonly #client: EventBridgeClient;

  constructor(services: Services) {
    this.#settings = JSON.parse(services.setting('EVENTS'));
    this.#client = services.connect(EventBridgeClient, { endpoint: this.#settings.endpoint });
  }

  /** Publishes the events whose types were asked for. Resolves to those that did not get through, each with the cause. */
  async publish<E extends Outgoing>(context: Context, events: readonly E[]): Promise<Map<E, unknown>> {
    const wanted = events.filter(({ type }) => this.#settings.types.includes(type));
    const batches: E[][] = [];
    for (let start = 0; start < wanted.length; start += BATCH_SIZE)
      batches.push(wanted.slice(start, start + BATCH_SIZE));
    const failures = new Map<E, unknown>();
    await forEachOf(batches, async (batch) => {
      let refused = await this.#put(context, batch);
      for (let tried = 1; tried < TRIES && refused.size > 0; tried++) {
        await backOff(tried);
        refused = await this.#put(context, [...refused.keys()]);
      }
      for (const [event, cause] of refused) failures.set(event, cause);
    });
    return failures;
  }

  async #put<E extends Outgoing>({ deadline }: Context, batch: readonly E[]): Promise<Map<E, unknown>> {
    const Entries = batch.map(({ type, detail, tableArn }) => ({
      EventBusName: this.#settings.bus,
      Source: EVENT_SOURCE,
      DetailType: type,
      Detail: JSON.stringify(detail),
      Resources: [tableArn],
    }));
    try {
      // It answers 200 even when it has refused some entries.
      const reply = await this.#client.send(new PutEventsCommand({ Entries }), { abortSignal: deadline });
      const answers = batch.map((event, index) => [event, reply.Entries?.[index]] as const);
      return new Map(
        answers
          .filter(([, answer]) => !answer?.EventId)
          .map(([event, answer]) => [event, `${answer?.ErrorCode}: ${answer?.ErrorMessage}`]),
      );
    } catch (error) {
      return new Map(batch.map((event) => [event, error]));
    }
  }
}
