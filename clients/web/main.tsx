// The bundle's entry point, and its only module that does anything when it is imported. The bundle runs as the page's
// script, and also as the worker that analyses a finished duel.
import { options, render } from 'preact';
import { afterPaint } from './after-paint.ts';
import { App } from './app.tsx';
import { serveAnalyses } from './game/analysis.ts';
import { guardAgainstDoubleTaps, keepFocus } from './guards.ts';
import { startInstall } from './install.ts';
import { startProviderVisit } from './provider-visit.ts';
import { start } from './start.ts';
import { startUpdates } from './updates.ts';

function showPage(): void {
  const root = document.getElementById('app')!;
  startProviderVisit();
  start();
  startUpdates();
  startInstall();
  guardAgainstDoubleTaps();
  keepFocus(root);
  // This sets when every `useEffect` runs. Preact's own wait for a frame ends after 35 ms, so a busy phone would run a slow
  // effect before it had shown the tap.
  options.requestAnimationFrame = afterPaint;
  render(<App />, root);
}

if (typeof document === 'undefined') serveAnalyses();
else showPage();
