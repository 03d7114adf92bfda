import { runKnockOut } from './knock-out.ts';
import { serverApi } from './server-api.ts';

const { STAFF_URL, STAFF_TOKEN } = process.env;
const [name, ...playerIds] = process.argv.slice(2);
if (!STAFF_URL || !STAFF_TOKEN || !name)
  throw new Error("Set STAFF_URL and STAFF_TOKEN, and give a name for the knock-out and then the players' ids.");

const api = serverApi(STAFF_URL, () => STAFF_TOKEN);
const onResult = (tag: string, winnerId: string) => console.log(`${tag}: ${winnerId} goes through.`);
console.log('Making the matches, and waiting for their results.');
console.log(`The champion is ${await runKnockOut(api, { name, playerIds, onResult })}.`);
