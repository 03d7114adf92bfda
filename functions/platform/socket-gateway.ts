import { Problem } from '../contract/problems.ts';
import { type ClientClass, httpStatusOf, isTransient } from './aws-client.ts';

type MakeClient = <Client>(Class: ClientClass<Client>) => Client;

async function load(makeClient: MakeClient) {
  const { ApiGatewayManagementApiClient, ...commands } = await import('./socket-sdk.ts');
  return { client: makeClient(ApiGatewayManagementApiClient), ...commands };
}

/**
 * Gives false if the socket has closed. A 429 means that one client has stopped reading, or that the account's rate
 * limit was reached, so it is no fault of this function's.
 */
function ifGone(cause: unknown): false {
  if (httpStatusOf(cause) === 410) return false;
  throw isTransient(cause) ? new Problem('unavailable', 'The socket is busy or out of reach.', { cause }) : cause;
}

/** API Gateway's side of the open sockets. Its client is loaded on first use, since most requests push nothing. */
export class SocketGateway {
  #sdk: ReturnType<typeof load> | undefined;

  constructor(private readonly makeClient: MakeClient) {}

  /** False when the socket has closed. */
  async send(connectionId: string, message: object, abortSignal: AbortSignal): Promise<boolean> {
    const { client, PostToConnectionCommand } = await this.#connected();
    const command = new PostToConnectionCommand({ ConnectionId: connectionId, Data: JSON.stringify(message) });
    return client.send(command, { abortSignal }).then(() => true, ifGone);
  }

  /** False when the socket has closed, or is still being opened. */
  async close(connectionId: string, abortSignal: AbortSignal): Promise<boolean> {
    const { client, DeleteConnectionCommand } = await this.#connected();
    const command = new DeleteConnectionCommand({ ConnectionId: connectionId });
    return client.send(command, { abortSignal }).then(() => true, ifGone);
  }

  #connected(): ReturnType<typeof load> {
    this.#sdk ??= load(this.makeClient);
    return this.#sdk;
  }
}
