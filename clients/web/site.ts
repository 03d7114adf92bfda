// What the web function has written into the page, from the deployer's options.

export interface Provider {
  readonly name: string;
  readonly title: string;
}

const meta = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

export const siteTitle = (): string => meta('application-name') ?? '';
export const siteLogo = (): string | undefined => document.querySelector<HTMLLinkElement>('link[rel="icon"]')?.href;
export const providers = (): Provider[] => JSON.parse(meta('identity-providers') ?? '[]');
