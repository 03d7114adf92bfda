import type { JSX } from 'preact';
import { ArenaPage } from './pages/arena.tsx';
import { ArenasPage } from './pages/arenas.tsx';
import { AuditPage } from './pages/audit.tsx';
import { GamePage } from './pages/game.tsx';
import { LaddersPage } from './pages/ladders.tsx';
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
  '/ladders': 'Ladders',
  '/arenas': 'Arenas',
  '/service': 'Service',
  '/audit': 'Audit trail',
};

const PAGES: [RegExp, (id: string, query: URLSearchParams) => JSX.Element][] = [
  [/^\/$/, () => <OverviewPage />],
  [/^\/players$/, (_, query) => <SearchPage text={query.get('q') ?? ''} />],
  [/^\/players\/(\w+)$/, (id) => <PlayerPage key={id} id={id} />],
  [/^\/games\/(\w+)$/, (id) => <GamePage key={id} id={id} />],
  [/^\/reports$/, () => <ReportsPage />],
  [
    /^\/ladders$/,
    (_, query) => <LaddersPage ruleSet={query.get('ruleSet') ?? 'classic'} season={query.get('season') ?? ''} />,
  ],
  [/^\/arenas$/, () => <ArenasPage />],
  [/^\/arenas\/(\w+)$/, (id) => <ArenaPage key={id} id={id} />],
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
