// Runs one action of `battleship admin`.
import { printable, Stopped, Terminal } from '../../clients/terminal/terminal.ts';
import type { Admin } from '../../functions/admin/index.ts';
import type { Action, Call } from './admin-actions/action.ts';
import { inDataFolder, onStack } from './admin-connection.ts';

/** The question goes to stderr, so that it is seen even when the result is piped. */
async function requireConsent(question: string): Promise<void> {
  const terminal = new Terminal(process.stdin, process.stderr);
  const hasAgreed = await terminal
    .confirm(`${question} This cannot be undone.`)
    .catch((error) => (error instanceof Stopped ? false : Promise.reject(error)))
    .finally(() => terminal.close());
  if (!hasAgreed) throw new Error('Nothing was changed.');
}

export async function runAction({ prepare, question, isForBoards }: Action, call: Call): Promise<void> {
  const act = prepare(call);
  async function work(admin: Admin) {
    // A script has nobody to answer, and released scripts must keep working.
    if (question && process.stdin.isTTY && !call.yes) await requireConsent(await question(admin, call));
    return act(admin);
  }
  const { tables, data, json } = call;
  const { result, lines } = await (tables === undefined
    ? inDataFolder(data, work)
    : onStack(tables, !!isForBoards, work));
  console.log(json ? JSON.stringify(result, null, 2) : lines.map(printable).join('\n'));
}
