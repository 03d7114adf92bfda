import type { JSX } from 'preact';
import { AuditPage } from './pages/audit.tsx';
import { GamePage } from './pages/game.tsx';
import { OverviewPage } from './pages/overview.tsx';
import { PlayerPage } from './pages/player.tsx';
import { ReportsPage } from './pages/reports.tsx';
import { SearchPage } from './pages/search.tsx';
import { ServicePage } from './pages/service.tsx';
import { Page } from './parts/page.tsx';

/** The links in the header. */
export const SECTIONS = {
  '/': 'Overview',
  '/players': 'Players',
  '/reports': 'Reports',
  '/service': 'Service',
  '/audit': 'Audit trail',
};

const PAGES: [RegExp, (id: string, query: URLSearchParams) => JSX.Element][] = [
  [/^\/$/, () => <OverviewPage />],
  [/^\/players$/, (_, query) => <SearchPage text={query.get('q') ?? ''} />],
  [/^\/players\/(\w+)$/, (id) => <PlayerPage key={id} id={id} />],
  [/^\/games\/(\w+)$/, (id) => <GamePage key={id} id={id} />],
  [/^\/reports$/, () => <ReportsPage />],
  [/^\/service$/, () => <ServicePage />],
  [/^\/audit$/, () => <AuditPage />],
];

export function pageAt({ pathname, searchParams }: URL): JSX.Element {
  for (const [pattern, page] of PAGES) {
    const match = pattern.exec(pathname);
    if (match) return page(match[1] ?? '', searchParams);
  }
  return <Page title="No such page">Choose a section above.</Page>;
}
