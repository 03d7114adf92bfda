// The embedded DynamoDB in a process of its own, so that its work is charged to no contender.
import { startDatabase } from '../../local/database.ts';

console.log(`Listening on ${(await startDatabase(process.argv[2])).url}`);
