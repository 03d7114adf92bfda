import { EventBridgeClient, PutEventsCommand } from '@aws-sdk/client-eventbridge';
import { EVENT_SOURCE } from '../contract/events.ts';
import { backOff } from '../platform/concurrency.ts';
import { forEachOf } from '../platform/iteration.ts';
import type { Context, Services } from '../platform/services.ts';
import type { Event } from './derive.ts';
import { addPresence } from './presence.ts';

/** The most entries that one PutEvents call takes. */
const BATCH_SIZE = 10;
const TRIES = 3;

export interface Outgoing extends Event {
  readonly tableArn: string;
}

export class Bus {
  readonly #client: EventBridgeClient;

  constructor(services: Services) {
    this.#client = services.connect(EventBridgeClient, { endpoint: services.eventBusUrl });
  }

  /** Publishes the events whose types were asked for. Resolves to those that did not get through, each with the cause. */
  async publish<E extends Outgoing>(context: Context, events: readonly E[]): Promise<Map<E, unknown>> {
    const wanted = events.filter(({ type }) => context.config.events?.types.includes(type));
    await addPresence(context, wanted);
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

  async #put<E extends Outgoing>({ deadline, setting }: Context, batch: readonly E[]): Promise<Map<E, unknown>> {
    const Entries = batch.map(({ type, detail, tableArn }) => ({
      EventBusName: setting('EVENT_BUS'),
      Source: EVENT_SOURCE,
      DetailType: type,
      Detail: JSON.stringify(detail),
      Resources: [tableArn],
    }));
    try {
      // EventBridge answers 200 even when it has refused some entries.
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
