// The floor: one consistent read and one conditional write of a game, with no routing, checking or rules.
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';

const client = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const get = (TableName: string | undefined, id: string | undefined) =>
  client.send(new GetCommand({ TableName, Key: { id }, ConsistentRead: true }));
let hasReadToken = false;

export async function handler({ rawPath, headers }: APIGatewayProxyEventV2) {
  if (!hasReadToken) await get(process.env.PLAYERS_TABLE, headers.authorization?.split(/[ .]/)[1]);
  hasReadToken = true;
  const { Item } = await get(process.env.GAMES_TABLE, rawPath.split('/')[3]);
  await client.send(
    new PutCommand({
      TableName: process.env.GAMES_TABLE,
      Item: { ...Item, version: Item?.version + 1 },
      ConditionExpression: 'version = :version',
      ExpressionAttributeValues: { ':version': Item?.version },
    }),
  );
  return { statusCode: 200, body: '{}' };
}
