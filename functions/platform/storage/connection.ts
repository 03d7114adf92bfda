import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';

/** Two clients on one pool of sockets. */
export class Connection {
  /**
   * For the single reads and writes that every move makes. It builds each command's middleware once, which the SDK allows
   * only for plain commands sent with no options: so a call's deadline is found through its input.
   */
  readonly items: DynamoDBClient;
  readonly #deadlines = new WeakMap<object, AbortSignal>();
  #documents: DynamoDBDocumentClient | undefined;

  constructor(private readonly config: DynamoDBClientConfig) {
    this.items = new DynamoDBClient({ ...config, cacheMiddleware: true });
    this.items.middlewareStack.add(
      (next) => (args) => {
        this.#deadlines.get(args.input)?.throwIfAborted();
        return next(args);
      },
      { step: 'deserialize', priority: 'high' },
    );
  }

  /** For everything else. Made on first use. */
  get documents(): DynamoDBDocumentClient {
    const { requestHandler } = this.items.config;
    this.#documents ??= DynamoDBDocumentClient.from(new DynamoDBClient({ ...this.config, requestHandler }));
    return this.#documents;
  }

  /** Sends a command on `items`. Past the deadline, nothing waits for it and no further attempt starts. */
  within<Output>(deadline: AbortSignal, command: { input: object }, send: () => Promise<Output>): Promise<Output> {
    this.#deadlines.set(command.input, deadline);
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(deadline.reason);
      deadline.addEventListener('abort', giveUp);
      send()
        .then(resolve, reject)
        .finally(() => deadline.removeEventListener('abort', giveUp));
    });
  }

  close(): void {
    this.items.destroy();
  }
}
