import { useRef, useState } from 'preact/hooks';
import { notify, report } from './notices.ts';
import type { Words } from './plain-words.ts';

/** Runs one call at a time, so that a double tap is one move, and reports its failure. */
export function useAction(): [run: (action: () => Promise<unknown>, words?: Words) => Promise<void>, isBusy: boolean] {
  const [isBusy, setBusy] = useState(false);
  const running = useRef(false);
  async function run(action: () => Promise<unknown>, words?: Words): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    notify();
    await action().catch((error) => report(error, words));
    running.current = false;
    setBusy(false);
  }
  return [run, isBusy];
}
