// The floor: one consistent read and one conditional write of a game, with no routing, checking or rules. Its client, that
// client's settings and its deadline are the API function's own.
import { GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { createServices, withContext } from '../../functions/platform/services.ts';

const services = createServices(process.env);
const { PLAYERS_TABLE, GAMES_TABLE } = process.env;
let hasReadToken = false;

export const handler = ({ rawPath, headers }: APIGatewayProxyEventV2) =>
  withContext(services, { requestId: 'bare' }, async ({ dynamodb, deadline: abortSignal }) => {
    const get = (TableName: string | undefined, id: string | undefined) =>
      dynamodb.send(new GetCommand({ TableName, Key: { id }, ConsistentRead: true }), { abortSignal });
    if (!hasReadToken) await get(PLAYERS_TABLE, headers.authorization?.split(/[ .]/)[1]);
    hasReadToken = true;
    const { Item } = await get(GAMES_TABLE, rawPath.split('/')[3]);
    const put = new PutCommand({
      TableName: GAMES_TABLE,
      Item: { ...Item, version: Item?.version + 1 },
      ConditionExpression: 'version = :version',
      ExpressionAttributeValues: { ':version': Item?.version },
    });
    await dynamodb.send(put, { abortSignal });
    return { statusCode: 200, body: '{}' };
  });
