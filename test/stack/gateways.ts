import { randomBytes } from 'node:crypto';
import { arnOf, matchesPattern } from './cloud.ts';
import { resourcesOf } from './synth.ts';

// API Gateway, from the template's routes and AWS's documented event shapes. It shares no code with the local server.

const newId = () => randomBytes(11).toString('base64');

function apiOf({ template }, protocol, { isForStaff = false } = {}) {
  const [id] = resourcesOf(template, 'ApiGatewayV2::Api').find(
    ([, { ProtocolType, Name }]) => ProtocolType === protocol && Name.endsWith(' staff') === isForStaff,
  );
  const own = (type) => resourcesOf(template, `ApiGatewayV2::${type}`).filter(([, { ApiId }]) => ApiId === id);
  const routes = own('Route').map(([, { RouteKey, Target }]) => {
    const { IntegrationUri } = template.Resources[Target.split('/')[1]].Properties;
    return { key: RouteKey, functionId: IntegrationUri.replace(/^.*\/functions\/|\/invocations$/g, '') };
  });
  function find(matches, request) {
    const route = routes.find(({ key }) => matches(key)) ?? routes.find(({ key }) => key === '$default');
    if (!route) throw new Error(`No route for ${request}`);
    return route;
  }
  return { id, find, stage: own('Stage')[0][1].StageName, domainName: `${id}.execute-api.us-east-1.amazonaws.com` };
}

/** A `fetch` that goes through the public HTTP API, or the one for staff. */
export function httpGateway(cloud, options?) {
  const { id, find, stage, domainName } = apiOf(cloud, 'HTTP', options);
  return async (target, { method = 'GET', headers = {}, body } = {}) => {
    const { pathname: path, search, searchParams } = new URL(target, `https://${domainName}`);
    const route = find(
      (key) => matchesPattern(key.replace(/\{\w+\+\}/, '*').replace(/^ANY/, '*'), `${method} ${path}`),
      `${method} ${path}`,
    );
    const event = {
      version: '2.0',
      routeKey: route.key,
      rawPath: path,
      rawQueryString: search.slice(1),
      headers: { host: domainName, 'x-forwarded-proto': 'https', 'x-note': 'не латиница', ...headers },
      ...(search && { queryStringParameters: Object.fromEntries(searchParams) }),
      requestContext: {
        accountId: '111122223333',
        apiId: id,
        domainName,
        domainPrefix: id,
        http: { method, path, protocol: 'HTTP/1.1', sourceIp: '192.0.2.1', userAgent: 'rehearsal' },
        requestId: newId(),
        routeKey: route.key,
        stage,
        time: '12/Mar/2026:19:03:58 +0000',
        timeEpoch: Date.now(),
      },
      ...(body && { body: Buffer.from(body).toString('base64') }),
      isBase64Encoded: Boolean(body),
    };
    const source = arnOf('execute-api', `${id}/${stage}/${route.key === '$default' ? '$default' : method + path}`);
    const reply = await cloud.invoke(route.functionId, 'apigateway.amazonaws.com', source, event);
    const content = reply.body ? Buffer.from(reply.body, reply.isBase64Encoded ? 'base64' : 'utf8') : null;
    return new Response(content, { status: reply.statusCode, headers: reply.headers });
  };
}

/** Opens a connection through the WebSocket API. */
export async function connectSocket(cloud, url, headers = {}) {
  const { id, find, stage, domainName } = apiOf(cloud, 'WEBSOCKET');
  if (!url.startsWith(`wss://${domainName}/${stage}?`)) throw new Error(`${url} is not the WebSocket API`);
  const connectionId = newId().replace(/[+/]/g, '-');
  function send(routeKey, eventType, fields) {
    const route = find((key) => key === routeKey, routeKey);
    if (route.key !== routeKey) throw new Error(`No route for ${routeKey}`);
    const requestContext = {
      routeKey,
      eventType,
      connectionId,
      apiId: id,
      domainName,
      stage,
      messageDirection: 'IN',
      requestId: newId(),
    };
    const event = { requestContext, isBase64Encoded: false, ...fields };
    return cloud.invoke(
      route.functionId,
      'apigateway.amazonaws.com',
      arnOf('execute-api', `${id}/${stage}/${routeKey}`),
      event,
    );
  }

  const { statusCode } = await send('$connect', 'CONNECT', {
    headers: { Host: domainName, ...headers },
    queryStringParameters: Object.fromEntries(new URL(url).searchParams),
  });
  if (statusCode !== 200) throw new Error(`$connect answered ${statusCode}`);
  const messages = [];
  // Only now: until $connect has returned, a push is answered with 410.
  cloud.connections.set(connectionId, messages);
  return {
    messages,
    isOpen: () => cloud.connections.has(connectionId),
    say: (type) => send('$default', 'MESSAGE', { body: JSON.stringify({ type }) }),
    disconnect: () => cloud.connections.delete(connectionId) && send('$disconnect', 'DISCONNECT'),
  };
}
