// The analysis of a large board takes seconds, so it runs in a worker, and the page stays usable.
import { useEffect, useState } from 'preact/hooks';
import { type Analysis, analyse, type Played } from '../../../functions/engine/index.ts';

/** The worker's side: it answers each game that it is sent with the game's analysis. */
export function serveAnalyses(): void {
  addEventListener('message', ({ data }: MessageEvent<Played>) => postMessage(analyse(data)));
}

/** Undefined until the analysis is ready, and always for a solo game. */
export function useAnalysis(game: Played): Analysis | undefined {
  const [analysis, setAnalysis] = useState<Analysis>();
  useEffect(() => {
    if (!game.rules) return undefined;
    // The web game is one bundle, so the worker runs the script that the page has already fetched. See main.tsx.
    const worker = new Worker(import.meta.url, { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Analysis>) => {
      setAnalysis(data);
      worker.terminate();
    });
    // The script may be out of reach, if the connection is lost or a new release has replaced it.
    worker.addEventListener('error', () => setAnalysis(analyse(game)));
    worker.postMessage(game);
    return () => worker.terminate();
  }, []);
  return analysis;
}
