import { type CallOptions, keyHeader, type SignalOptions } from '../calls.ts';
import { unless } from '../error.ts';
import type { components } from '../schema.ts';
import type { Transport } from '../transport.ts';

/** An item whose value has the type that your app wrote. The SDK does not check that. */
export type DataItem<Value = unknown> = Omit<components['schemas']['DataItem'], 'value'> & { value: Value };

export interface DataOptions extends CallOptions {
  /**
   * The item as you read it, or null if there was none. If another device has changed it since, the call throws
   * `precondition-failed`. Default: the write wins.
   */
  readonly ifUnchanged?: Pick<DataItem, 'etag'> | null | undefined;
}

const ITEM = '/v1/players/me/data/{key}';

const conditionIn = ({ ifUnchanged }: DataOptions) =>
  ifUnchanged === null ? { 'If-None-Match': '*' } : { 'If-Match': ifUnchanged?.etag };

/** `client.data`: JSON values that are kept with the player's account. Keys that begin with `server.` are read-only. */
export class DataCalls {
  constructor(private readonly transport: Transport) {}

  async list(options?: SignalOptions): Promise<DataItem[]> {
    const { transport } = this;
    return (await transport.send(options, (signal) => transport.http.GET('/v1/players/me/data', { signal }))).items;
  }

  /** Resolves to undefined if there is no such key. */
  async get<Value = unknown>(key: string, options?: SignalOptions): Promise<DataItem<Value> | undefined> {
    const item = await this.transport
      .send(options, (signal) => this.transport.http.GET(ITEM, { params: { path: { key } }, signal }))
      .catch(unless('not-found'));
    return item as DataItem<Value> | undefined;
  }

  async put<Value>(key: string, value: Value, options: DataOptions = {}): Promise<DataItem<Value>> {
    const params = { path: { key }, header: { ...keyHeader(options), ...conditionIn(options) } };
    const item = await this.transport.send(options, (signal) =>
      this.transport.http.PUT(ITEM, { params, body: { value }, signal }),
    );
    return item as DataItem<Value>;
  }

  async delete(key: string, options: DataOptions = {}): Promise<void> {
    const params = { path: { key }, header: conditionIn(options) };
    await this.transport.send(options, (signal) => this.transport.http.DELETE(ITEM, { params, signal }));
  }
}
