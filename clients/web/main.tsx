import { render } from 'preact';
import { App } from './app.tsx';
import { guardAgainstDoubleTaps, keepFocus } from './guards.ts';
import { sendFiredOrders } from './orders.ts';

const root = document.getElementById('app')!;
guardAgainstDoubleTaps();
keepFocus(root);
sendFiredOrders();
render(<App />, root);
