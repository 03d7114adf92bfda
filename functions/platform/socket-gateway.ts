import type { ApiGatewayManagementApiClientConfig } from '@aws-sdk/client-apigatewaymanagementapi';

async function connect(config: ApiGatewayManagementApiClientConfig) {
  const { ApiGatewayManagementApiClient, DeleteConnectionCommand, PostToConnectionCommand } = await import(
    './socket-sdk.ts'
  );
  return { client: new ApiGatewayManagementApiClient(config), DeleteConnectionCommand, PostToConnectionCommand };
}

function ifGone(error: unknown): false {
  if ((error as { $metadata?: { httpStatusCode?: number } }).$metadata?.httpStatusCode === 410) return false;
  throw error;
}

/** API Gateway's side of the open sockets. Its client is loaded on first use, since most requests push nothing. */
export class SocketGateway {
  #sdk: ReturnType<typeof connect> | undefined;

  constructor(private readonly config: () => ApiGatewayManagementApiClientConfig) {}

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

  #connected(): ReturnType<typeof connect> {
    this.#sdk ??= connect(this.config());
    return this.#sdk;
  }
}
