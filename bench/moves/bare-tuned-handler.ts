// The floor with the SDK at its quickest: cached middleware, and items left in DynamoDB's own format.
import { DynamoDBClient, GetItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';

const client = new DynamoDBClient({ cacheMiddleware: true });
const TableName = process.env.GAMES_TABLE;

export async function handler({ rawPath }: APIGatewayProxyEventV2) {
  const Key = { id: { S: rawPath.split('/')[3]! } };
  const { Item = {} } = await client.send(new GetItemCommand({ TableName, Key, ConsistentRead: true }));
  const next = { ...Item, version: { N: String(Number(Item.version?.N) + 1) } };
  const unchanged = { ConditionExpression: 'version = :read', ExpressionAttributeValues: { ':read': Item.version! } };
  await client.send(new PutItemCommand({ TableName, Item: next, ...unchanged }));
  return { statusCode: 200, body: '{}' };
}
