import { expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { shows, useBrowser } from './support.ts';

const backend = useBackend();
const open = useBrowser();

it('/docs shows the routes, their fields and the socket, and asks no other host for anything', async () => {
  const page = await open();
  const elsewhere = [];
  await page.route(
    (url) => url.origin !== backend.url,
    (route) => elsewhere.push(route.request().url()) && route.abort(),
  );
  await page.goto(`${backend.url}/docs`);
  for (const text of ['Fire one shot', 'The messages on the WebSocket', 'From 1 to 32 characters'])
    await shows(page, text);
  await page.screenshot({ path: 'test-results/screens/reference.png' });
  expect(elsewhere).toEqual([]);
});
