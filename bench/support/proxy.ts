import { Agent, createServer, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen, stopListening } from '../../local/listen.ts';

// biome-ignore lint/suspicious/noExplicitAny: DynamoDB's wire format, which each reader takes apart for itself
export type Wire = any;

export interface AwsCall {
  /** Such as `GetItem`. Empty for a call to the WebSocket API. */
  readonly operation: string;
  readonly input: Wire;
  readonly method: string;
  readonly path: string;
  readonly accessKey: string;
}

export interface AwsReply {
  readonly status: number;
  readonly body: Wire;
}

/** `hang` never answers, and `drop` cuts the connection. */
export type Interceptor = (call: AwsCall, forward: () => Promise<AwsReply>) => Promise<AwsReply | 'hang' | 'drop'>;

export const passThrough: Interceptor = (_call, forward) => forward();

export const awsError = (status: number, type: string): AwsReply => ({
  status,
  body: { __type: `com.amazonaws.dynamodb.v20120810#${type}`, message: 'Injected by the proxy' },
});

export const isWrite = ({ operation }: AwsCall): boolean => /^(Put|Update|Delete)Item$/.test(operation);
export const tableOf = ({ input }: AwsCall): string => input.TableName ?? Object.keys(input.RequestItems)[0];

/** A loopback proxy in front of a local DynamoDB, to watch, delay or break calls below the SDK's retries. */
export async function startProxy(target: string) {
  const agent = new Agent({ keepAlive: true });
  const proxy = { url: '', intercept: passThrough, close };

  const server = createServer({ keepAliveTimeout: 0 }, async (incoming, response) => {
    const { headers, method = '', url: path = '' } = incoming;
    const body = await text(incoming).catch(() => undefined);
    if (body === undefined) return;
    const forward = async (): Promise<AwsReply> => {
      const sent = JSON.stringify(call.input);
      const answer = await new Promise<IncomingMessage>((resolve, reject) => {
        const length = { 'content-length': Buffer.byteLength(sent) };
        request(target, { method, agent, headers: { ...headers, ...length } }, resolve)
          .on('error', reject)
          .end(sent);
      });
      return { status: answer.statusCode ?? 500, body: JSON.parse(await text(answer)) };
    };
    const operation = String(headers['x-amz-target'] ?? '').split('.')[1] ?? '';
    const accessKey = /Credential=([^/]+)/.exec(headers.authorization ?? '')?.[1] ?? '';
    const call = { operation, input: JSON.parse(body || '{}'), method, path, accessKey };
    const reply = await proxy.intercept(call, forward).catch(() => 'drop' as const);
    if (reply === 'drop') response.destroy();
    else if (reply !== 'hang')
      response
        .writeHead(reply.status, { 'content-type': 'application/x-amz-json-1.0' })
        .end(JSON.stringify(reply.body));
  });

  async function close(): Promise<void> {
    await stopListening(server, 0);
    agent.destroy();
  }

  proxy.url = await listen(server);
  return proxy;
}
