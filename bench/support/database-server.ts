// The embedded DynamoDB in a process of its own, so that its work is not counted against either side of a comparison.
import { startDatabase } from '../../local/database.ts';

console.log(`Listening on ${(await startDatabase(process.argv[2])).url}`);
