// Analysing games takes seconds, so it runs in a worker, and the page stays usable.
import { analyse, type DuelRules, randomFromSeed } from '../../../functions/engine/index.ts';
import { hash } from '../../sdk/verify.ts';
import { measureComputer, measurePlayer } from './shooting.ts';

const TASKS = {
  analyse,
  measurePlayer,
  // The seed is fixed, so that two members of staff see the same figures.
  measureComputer: (rules: DuelRules) => measureComputer(rules, randomFromSeed('yardstick', hash)),
};
type Tasks = typeof TASKS;

/** The worker's side. */
export function serveTasks(): void {
  addEventListener('message', ({ data }: MessageEvent<{ task: keyof Tasks; input: never }>) =>
    postMessage(TASKS[data.task](data.input)),
  );
}

export function inWorker<Task extends keyof Tasks>(task: Task, input: Parameters<Tasks[Task]>[0], signal: AbortSignal) {
  // The console is one bundle, so the worker runs the script that the page has already fetched. See main.tsx.
  const worker = new Worker(import.meta.url, { type: 'module' });
  return new Promise<ReturnType<Tasks[Task]>>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error('The analysis could not run. If that goes on, reload the page.'));
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.postMessage({ task, input });
  }).finally(() => worker.terminate());
}
