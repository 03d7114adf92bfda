import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { OFFLINE } from '../../bench/support/process.ts';
import { awsError, isWrite, startProxy, tableOf } from '../../bench/support/proxy.ts';
import { readDeployedConfig } from '../../functions/platform/deployed-config.ts';
import { startDatabase } from '../../local/database.ts';
import { createTables } from '../../local/tables.ts';
import { addEventBus, addStreams } from './streams.ts';
import { resourcesOf } from './synth.ts';

// Enough of CloudFormation, IAM and Lambda to run a template.
// `deploy` knows nothing of the project but what the template says.

const REGION = 'us-east-1';
const ACCOUNT = '111122223333';
export const arnOf = (service, resource) => `arn:aws:${service}:${REGION}:${ACCOUNT}:${resource}`;
const streamArnOf = (table) => arnOf('dynamodb', `table/${table}/stream/2026-01-01T00:00:00.000`);

const PSEUDO_PARAMETERS = {
  'AWS::Region': REGION,
  'AWS::AccountId': ACCOUNT,
  'AWS::Partition': 'aws',
  'AWS::URLSuffix': 'amazonaws.com',
};

/** Fills in a value as CloudFormation would. A resource's physical name is its logical id. */
export function resolve(template, value, parameters = {}) {
  if (typeof value !== 'object' || value === null) return value;
  const again = (inner) => resolve(template, inner, parameters);
  if (Array.isArray(value)) return value.map(again);
  if (value.Ref) return parameters[value.Ref] ?? PSEUDO_PARAMETERS[value.Ref] ?? value.Ref;
  if (value['Fn::Join']) return again(value['Fn::Join'][1]).join(value['Fn::Join'][0]);
  if (value['Fn::GetAtt']) {
    const [id, attribute] = value['Fn::GetAtt'];
    if (attribute === 'StreamArn') return streamArnOf(id);
    return template.Resources[id].Type === 'AWS::DynamoDB::Table' ? arnOf('dynamodb', `table/${id}`) : id;
  }
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, again(inner)]));
}

const functionsOf = (template, parameters) =>
  resourcesOf(resolve(template, template, parameters), 'Lambda::Function').map(([, properties]) => properties);

const folderOf = (outdir, { S3Key }) => join(outdir, `asset.${S3Key.replace('.zip', '')}`);

/** The size of each function's environment, as Lambda measures it. */
export const environmentBytes = (template, parameters?) =>
  functionsOf(template, parameters).map(({ Environment }) =>
    Buffer.byteLength(JSON.stringify(Environment?.Variables ?? {})),
  );

/** The options that each function would start with, for the functions that have any. */
export const deployedConfigs = ({ template, outdir }, parameters?) =>
  functionsOf(template, parameters).flatMap(({ Code, Environment }) => {
    const file = join(folderOf(outdir, Code), 'config.json');
    return existsSync(file) ? [readDeployedConfig(pathToFileURL(file), Environment.Variables)] : [];
  });

export const matchesPattern = (pattern, text) =>
  new RegExp(`^${pattern.replace(/[.$+?{}()|[\]]/g, '\\$&').replaceAll('*', '.*')}$`).test(text);

const RUNTIME = `
  const { parentPort, workerData: { url, name } } = require('node:worker_threads');
  const realNow = Date.now;
  let ahead = 0;
  Date.now = () => realNow() + ahead;
  const loaded = import(url);
  loaded.catch(() => {});
  parentPort.on('message', ({ event, port, aheadMs }) =>
    loaded.then((module) => (ahead = aheadMs, module[name])(event, { awsRequestId: 'rehearsal' })).then(
      (result) => port.postMessage({ result: JSON.parse(JSON.stringify(result ?? null)) }),
      (error) => port.postMessage({ error: error.message }),
    ));`;

export async function deploy(synthesised, outdir, parameters?) {
  const largest = Math.max(...environmentBytes(synthesised, parameters));
  if (largest > 4_096) throw new Error(`Lambda refuses an environment of ${largest} bytes.`);
  const template = resolve(synthesised, synthesised, parameters);
  const database = await startDatabase();
  const proxy = await startProxy(database.url);
  const tables = resourcesOf(template, 'DynamoDB::Table');
  await createTables(
    database.url,
    tables.map(([TableName, { KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode }]) => ({
      TableName,
      KeySchema,
      AttributeDefinitions,
      GlobalSecondaryIndexes,
      BillingMode,
    })),
  );

  const functions = new Map(resourcesOf(template, 'Lambda::Function'));
  const grants = resourcesOf(template, 'IAM::Policy').flatMap(([, { Roles, PolicyDocument }]) =>
    PolicyDocument.Statement.flatMap(({ Action, Resource }) =>
      [Action]
        .flat()
        .flatMap((action) => [Resource].flat().map((resource) => ({ role: Roles[0], action, resource, used: false }))),
    ),
  );
  const cloud = {
    template,
    grants,
    databaseUrl: database.url,
    problems: [],
    logs: [],
    /** How far the functions' clocks are ahead, in place of waiting. */
    aheadMs: 0,
    connections: new Map(),
    failWhen: (_call) => false,
    rewriteWrite: (_input) => {},
  };

  function authorise(functionId, action, resource) {
    const { Role } = functions.get(functionId);
    const grant = grants.find(
      (it) => it.role === Role && it.action === action && matchesPattern(it.resource, resource),
    );
    if (grant) grant.used = true;
    else cloud.problems.push(`${functionId} is not granted ${action} on ${resource}`);
    return grant !== undefined;
  }

  function manageConnection({ accessKey, method, path, input }) {
    const [, api, stage, id] = /^\/(\w+)\/(\w+)\/@connections\/(.+)$/.exec(decodeURIComponent(path));
    const resource = arnOf('execute-api', `${api}/${stage}/${method}/@connections/${id}`);
    if (!authorise(accessKey, 'execute-api:ManageConnections', resource)) return { status: 403, body: {} };
    if (!cloud.connections.has(id)) return { status: 410, body: {} };
    if (method === 'DELETE') cloud.connections.delete(id);
    else cloud.connections.get(id).push(input);
    return { status: 200, body: {} };
  }

  const { recordWrite } = addStreams(cloud, { authorise, invoke, streamArnOf });
  const putEvents = addEventBus(cloud, authorise);

  proxy.intercept = async (call, forward) => {
    if (!call.operation) return manageConnection(call);
    if (call.operation === 'PutEvents') return putEvents(call);
    const resource = arnOf(
      'dynamodb',
      `table/${tableOf(call)}${call.input.IndexName ? `/index/${call.input.IndexName}` : ''}`,
    );
    if (!authorise(call.accessKey, `dynamodb:${call.operation}`, resource))
      return awsError(400, 'AccessDeniedException');
    if (cloud.failWhen(call)) return awsError(500, 'InternalServerError');
    cloud.rewriteWrite(call.input);
    return isWrite(call) ? recordWrite(call.input, forward) : forward();
  };

  const workers = new Map();
  function startFunction(id) {
    const { Code, Handler, Environment, LoggingConfig } = functions.get(id);
    const [file, name] = Handler.split('.');
    const path = join(folderOf(outdir, Code), file);
    const url = pathToFileURL([`${path}.mjs`, `${path}.js`].find(existsSync)).href;
    // The one redirection: calls to the WebSocket API go to the proxy, with the API's id moved into the path.
    const variables = JSON.stringify(Environment?.Variables ?? {}).replace(
      /https:\/\/(\w+)\.execute-api\.[\w.-]+/g,
      `${proxy.url}/$1`,
    );
    const fromLambda = {
      AWS_REGION: REGION,
      AWS_ACCESS_KEY_ID: id,
      AWS_SECRET_ACCESS_KEY: 'rehearsal',
      AWS_ENDPOINT_URL: proxy.url,
      ...OFFLINE,
    };
    // With no group of its own, a function logs under AWS's managed policy.
    if (LoggingConfig)
      for (const action of ['logs:CreateLogStream', 'logs:PutLogEvents']) authorise(id, action, LoggingConfig.LogGroup);
    const worker = new Worker(RUNTIME, {
      eval: true,
      workerData: { url, name },
      env: { ...JSON.parse(variables), ...fromLambda },
      execArgv: [],
      stdout: true,
    });
    worker.stdout.on('data', (line) => cloud.logs.push(String(line)));
    worker.stdout.on(
      'data',
      (line) => /"level":"ERROR"/.test(line) && !cloud.expectsErrors && cloud.problems.push(`${id} logged ${line}`),
    );
    return workers.set(id, worker).get(id);
  }

  async function invoke(id, event) {
    const { port1, port2 } = new MessageChannel();
    (workers.get(id) ?? startFunction(id)).postMessage({ event, port: port2, aheadMs: cloud.aheadMs }, [port2]);
    const [{ result, error }] = await once(port1, 'message');
    port1.close();
    if (error) throw new Error(`${id} threw: ${error}`);
    return result;
  }

  /** Invokes a function as a service would, which its resource policy must allow. */
  cloud.invoke = async (id, principal, sourceArn, event) => {
    const allows = ([, { FunctionName, Principal, SourceArn }]) =>
      FunctionName === id && Principal === principal && matchesPattern(SourceArn, sourceArn);
    if (!resourcesOf(template, 'Lambda::Permission').some(allows)) throw new Error(`${sourceArn} may not invoke ${id}`);
    return invoke(id, event);
  };

  cloud.invokeDirectly = invoke;

  cloud.runSchedule = () => {
    const [rule, { Targets }] = resourcesOf(template, 'Events::Rule').find(([, it]) => it.ScheduleExpression);
    const event = {
      version: '0',
      id: randomUUID(),
      'detail-type': 'Scheduled Event',
      source: 'aws.events',
      resources: [rule],
      detail: {},
    };
    return cloud.invoke(Targets[0].Arn, 'events.amazonaws.com', rule, event);
  };

  cloud.destroy = async () => {
    await Promise.all([...workers.values()].map((worker) => worker.terminate()));
    await proxy.close();
    await database.close();
  };
  return cloud;
}
