// The bundle's entry point, and the only module that does anything when it is imported. The bundle runs as the page's
// script, and also as the worker that analyses games.
import { render } from 'preact';
import { App } from './app.tsx';
import { serveTasks } from './judging/worker.ts';
import { followAddress } from './navigation.ts';
import { startSession } from './session.ts';

function showPage(): void {
  const darkness = matchMedia('(prefers-color-scheme: dark)');
  darkness.onchange = () => {
    document.documentElement.dataset.theme = darkness.matches ? 'dark' : 'light';
  };
  darkness.dispatchEvent(new Event('change'));
  startSession();
  followAddress();
  render(<App />, document.getElementById('app')!);
}

if (typeof document === 'undefined') serveTasks();
else showPage();
