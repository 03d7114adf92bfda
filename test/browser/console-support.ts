import { afterAll, beforeAll } from 'vitest';
import { configWith, startBackend } from '../support/backend.ts';
import { startIssuer } from '../support/issuer.ts';
import { STAFF_AUDIENCE } from '../support/staff.ts';
import { button, useBrowser } from './support.ts';

/** A backend whose staff sign in at oauth2-mock-server. Its clock runs, since the browser works out when things end. */
export function useConsole() {
  const newPage = useBrowser();
  const scene = { aheadMs: 0, roles: [], tokenRequests: [] };
  const now = () => Date.now() + scene.aheadMs;
  beforeAll(async () => {
    scene.issuer = await startIssuer(now);
    scene.issuer.server.service.on('beforeTokenSigning', ({ payload }, request) => {
      scene.tokenRequests.push(request.body);
      Object.assign(payload, {
        roles: scene.roles,
        email: 'support@example.com',
        exp: Math.floor(now() / 1000) + 3600,
      });
    });
    const staff = { issuer: scene.issuer.provider.issuer, audiences: [STAFF_AUDIENCE], clientId: STAFF_AUDIENCE };
    scene.backend = await startBackend({
      now,
      config: configWith({ staff, identityProviders: { acme: scene.issuer.provider } }),
    });
  });
  afterAll(() => Promise.all([scene.backend.close(), scene.issuer.close()]));

  scene.newPage = newPage;
  scene.signInAs = async (role, path = '/', options?) => {
    const page = await newPage(options);
    scene.roles = [role];
    await page.goto(`${scene.backend.staffUrl}/#${path}`);
    await button(page, 'Sign in').click();
    await button(page, 'Sign out').waitFor();
    return page;
  };
  return scene;
}

export const dialog = (page) => page.getByRole('dialog');
export const card = (page, name) => page.getByRole('region', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { level: 1, name, exact: true });

/** Confirms the change that the open dialog asks about, and waits for it to be made. */
export async function confirm(page, fields = {}) {
  for (const [label, text] of Object.entries({ Reason: 'A test', ...fields }))
    await dialog(page).getByLabel(label).fill(text);
  await dialog(page).locator('[type=submit]').click();
  await dialog(page).waitFor({ state: 'detached' });
}

export async function change(page, name, fields?) {
  await button(page, name).click();
  await confirm(page, fields);
}
