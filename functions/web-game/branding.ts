// Puts the deployer's title, colours, logo and sign-in providers into the web game's built files.
import type { WebGameConfig } from '../platform/config.ts';
import { sha256 } from '../platform/crypto.ts';
import type { SiteFiles } from '../platform/http/site.ts';

type Branding = WebGameConfig['branding'];

const MANIFEST = 'assets/app.webmanifest';
const DEFAULT_COLOR = '#0d3b63';
/** The splash screen has the light page's colour, since a logo in the accent colour would vanish on the accent. */
export const PAGE_COLOR = '#eef4f9';

const hashedName = (name: string, text: string): string =>
  `assets/${name.replace('.', `-${sha256(text).slice(0, 8)}.`)}`;

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The stylesheet keeps each colour's hue, and sets how light it is, so that text on it can be read in both themes. */
function themeOf({ colors: { accent, sea } }: Branding): string {
  const shade = (color: string, lightness: string, chroma = 'c') => `oklch(from ${color} ${lightness} ${chroma} h)`;
  const light = [
    accent && `--accent:${shade(accent, 'min(l,.45)')};--tint:${shade(accent, '.94', 'min(c,.025)')};`,
    accent && `--banner-light:${shade(accent, '.45')};--banner-deep:${shade(accent, '.28', 'calc(c/2)')};`,
    sea && `--sea-light:${shade(sea, '.62')};--sea-deep:${shade(sea, '.46')};`,
  ];
  const dark = [
    accent && `--accent:${shade(accent, '.8', 'min(c,.12)')};--tint:${shade(accent, '.31', 'min(c,.06)')};`,
    sea && `--sea-light:${shade(sea, '.45')};--sea-deep:${shade(sea, '.3', 'calc(c*.7)')};`,
  ];
  return `@supports (color:oklch(from red l c h)){:root{${light.join('')}}:root[data-theme="dark"]{${dark.join('')}}}`;
}

const manifestOf = ({ title }: Branding, color: string, logoName: string): string =>
  JSON.stringify({
    id: '/',
    name: title,
    start_url: '/',
    scope: '/',
    display: 'standalone',
    theme_color: color,
    background_color: PAGE_COLOR,
    icons: [{ src: `/${logoName}`, type: 'image/svg+xml', sizes: 'any' }],
  });

/** The built files, with the page's `%blanks%` filled in, and the files that only the options can give. */
export function withBranding(built: SiteFiles, { branding, identityProviders }: WebGameConfig): SiteFiles {
  const theme = themeOf(branding);
  const color = branding.colors.accent ?? DEFAULT_COLOR;
  const providers = Object.entries(identityProviders).flatMap(([name, { webClientId, title }]) =>
    webClientId ? { name, title: title ?? name.charAt(0).toUpperCase() + name.slice(1) } : [],
  );

  const themeName = hashedName('theme.css', theme);

  return async (name) => {
    const file = await built(name);
    if (file !== undefined && name !== 'index.html') return file;
    const logo = branding.logo ?? (await built('icon.svg')) ?? '';
    const logoName = hashedName('logo.svg', logo);
    if (name === logoName) return logo;
    if (name === themeName) return theme;
    if (name === MANIFEST) return manifestOf(branding, color, logoName);
    const blanks: Record<string, string> = {
      title: branding.title,
      color,
      logo: `/${logoName}`,
      theme: `/${themeName}`,
      providers: JSON.stringify(providers),
    };
    return file?.replace(/%(\w+)%/g, (_, blank) => escapeHtml(blanks[blank]!));
  };
}
