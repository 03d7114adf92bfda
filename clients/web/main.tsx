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
  // Preact itself waits only 35 ms for a frame. On a busy phone, it would then run slow effects before a tap has been shown.
  options.requestAnimationFrame = afterPaint;
  render(<App />, root);
}

if (typeof document === 'undefined') serveAnalyses();
else showPage();
