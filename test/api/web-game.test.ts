import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { assetPathsIn } from '../../clients/web/asset-paths.ts';
import { configWith, startBackend } from '../support/backend.ts';
import { startIssuer } from '../support/issuer.ts';

const LOGO = '<?xml version="1.0"?>\r\n<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';

async function serve(options) {
  const backend = await startBackend({ config: configWith(options) });
  onTestFinished(backend.close);
  const get = (path) => fetch(backend.url + path);
  const html = await (await get('/')).text();
  return { get, html, asset: (name) => get(assetPathsIn(html).find((path) => path.includes(name))) };
}

it('the whole first load is under 150 KB gzipped', async () => {
  const { get, html } = await serve({});
  const files = await Promise.all([...assetPathsIn(html), '/assets/service-worker.js'].map(get));
  expect(files.map(({ status }) => status)).toEqual(new Array(6).fill(200));
  const texts = [html, ...(await Promise.all(files.map((file) => file.text())))];
  expect(texts.reduce((sum, text) => sum + gzipSync(text).length, 0)).toBeLessThan(150_000);
});

it("a deployer's title stays text, and their logo cannot run a script", async () => {
  const title = '</title>"%logo%" $& <b>';
  const { html, asset } = await serve({ branding: { title, colors: { accent: ' #C30 ' }, logo: `\ufeff${LOGO}\n` } });
  expect(html).toContain('<title>&#60;/title&#62;&#34;%logo%&#34; $&#38; &#60;b&#62;</title>');
  expect(await (await asset('theme')).text()).toContain('from #c30');
  const logo = await asset('logo');
  expect([await logo.text(), logo.headers.get('content-security-policy')]).toEqual([
    LOGO,
    expect.stringMatching(/^default-src 'none'(?!.*script)/),
  ]);
  const manifest = await asset('webmanifest');
  expect(manifest.headers.get('cache-control')).toBe('no-cache');
  expect(await manifest.json()).toMatchObject({
    name: title,
    theme_color: '#c30',
    icons: [{ src: new URL(logo.url).pathname }],
  });
});

it('only a provider with a web client is offered, and one that is down does not hold up the page', async () => {
  const issuer = await startIssuer();
  const { provider } = issuer;
  await issuer.close();
  const { get, html } = await serve({
    identityProviders: { acme: { ...provider, webClientId: provider.audiences[0] }, phones: provider },
  });
  expect([html.includes('Acme'), html.includes('phones')]).toEqual([true, false]);
  const statuses = ['/assets/sign-in/acme', '/?code=1&state=2'].map(async (path) => (await get(path)).status);
  expect(await Promise.all(statuses)).toEqual([503, 200]);
  expect(await (await get('/assets/sign-in/phones')).json()).toEqual({});
});
