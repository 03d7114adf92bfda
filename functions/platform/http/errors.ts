import { PROBLEMS, Problem } from '../../contract/problems.ts';
import { isId } from '../crypto.ts';
import { describeError, type Log } from '../log.ts';
import { failure, type Reply } from './output.ts';
import type { Match } from './router.ts';

/** The answer to a request that threw. A failure of the server's own is logged. */
export function answerError(error: unknown, log: Log, requestId: string, match: Match<unknown> | undefined): Reply {
  const problem = error instanceof Problem ? error : new Problem('internal', 'The server failed. Quote the requestId.');
  if (PROBLEMS[problem.code][0] >= 500 && problem.code !== 'maintenance') {
    // A path can hold an invite or a share code, so the log gets only the route's name and a well-formed id.
    const id = match?.params.id;
    const fields = { requestId, route: match?.id, id: id && isId(id) ? id : undefined, ...describeError(error) };
    log(problem.code === 'internal' ? 'ERROR' : 'WARN', 'Request failed', fields);
  }
  return failure(problem, requestId);
}
