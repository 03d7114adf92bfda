// The analysis of a large board takes seconds, so it runs in a worker, and the page stays usable.
import { useEffect, useState } from 'preact/hooks';
import type { Played } from '../../../functions/engine/index.ts';
import { type Lessons, lessonsOf } from './lessons.ts';

/** The worker's side: it answers each game that it is sent with the game's lessons. */
export function serveAnalyses(): void {
  addEventListener('message', ({ data }: MessageEvent<Played>) => postMessage(lessonsOf(data)));
}

/** The analysis starts when it is first wanted. This gives undefined until it is ready, and always for a solo game. */
export function useLessons(game: Played, isWanted: boolean): Lessons | undefined {
  const [lessons, setLessons] = useState<Lessons>();
  useEffect(() => {
    if (!game.rules || !isWanted || lessons) return undefined;
    // The web game is one bundle, so the worker runs the script that the page has already fetched. See main.tsx.
    const worker = new Worker(import.meta.url, { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Lessons>) => {
      setLessons(data);
      worker.terminate();
    });
    // The script may be out of reach, if the connection is lost or a new release has replaced it.
    worker.addEventListener('error', () => setLessons(lessonsOf(game)));
    worker.postMessage(game);
    return () => worker.terminate();
  }, [isWanted]);
  return lessons;
}
