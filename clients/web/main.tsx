// The page's entry point, and the only module that does anything when it is imported.
import { render } from 'preact';
import { App } from './app.tsx';
import { guardAgainstDoubleTaps, keepFocus } from './guards.ts';
import { start } from './start.ts';

const root = document.getElementById('app')!;
start();
guardAgainstDoubleTaps();
keepFocus(root);
render(<App />, root);
