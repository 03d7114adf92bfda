import { render } from 'preact';
import { App } from './app.tsx';
import { guardAgainstDoubleTaps, keepFocus } from './guards.ts';

const root = document.getElementById('app')!;
guardAgainstDoubleTaps();
keepFocus(root);
render(<App />, root);
