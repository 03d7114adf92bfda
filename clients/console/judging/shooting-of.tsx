// A player's accuracy and luck in their latest rated duels, beside the computer's.
import { useQuery } from '@tanstack/preact-query';
import { type DuelRules, type Played, type Seat, seenFrom } from '../../../functions/engine/index.ts';
import { describeRules } from '../../words/rule-sets.ts';
import { call } from '../api.ts';
import type { Named } from '../changes/players.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Table } from '../parts/table.tsx';
import { unlessMissing } from '../request.ts';
import { percent, plural, signed } from '../words.ts';
import { LEVELS } from './shooting.ts';
import { verdictOn } from './verdict.ts';
import { inWorker } from './worker.ts';

const GAMES = 20;

/** The rating history names the rated duels, however many other games the player has made since. */
async function loadRatedDuels(playerId: string): Promise<Played[]> {
  const { items } = await call('listRatings', { id: playerId, limit: 100 });
  const duels: Played[] = [];
  // The calls go one at a time, because a new AWS account runs few functions at once, and players need them more.
  for (const { gameId } of items.filter(({ voided }) => !voided).slice(0, GAMES)) {
    const game = await call('getGame', { id: gameId }).catch(unlessMissing);
    if (game) duels.push(seenFrom(game, game.players.findIndex(({ id }) => id === playerId) as Seat));
  }
  return duels;
}

/** Accuracy means something else under other rules, so each set of rules is judged by itself. The most played comes first. */
async function judge(playerId: string, signal: AbortSignal) {
  const duels = await loadRatedDuels(playerId);
  const keyOf = ({ rules }: Played) => JSON.stringify({ ...rules, turnSeconds: 0 });
  const groups = [...new Set(duels.map(keyOf))].map((key) => duels.filter((duel) => keyOf(duel) === key));
  return Promise.all(
    groups
      .sort((a, b) => b.length - a.length)
      .map(async (group) => {
        const rules = group[0]!.rules as DuelRules;
        const [player, computer] = await Promise.all([
          inWorker('measurePlayer', group, signal),
          inWorker('measureComputer', rules, signal),
        ]);
        return { rules, player, computer };
      }),
  );
}

function Comparison({ name, rules, player, computer }: { name: string } & Awaited<ReturnType<typeof judge>>[number]) {
  const rows = [
    { who: name, ...player },
    ...LEVELS.map((level) => ({ who: `Computer, ${level}`, ...computer[level] })),
  ];
  return (
    <div class="comparison">
      <p class="verdict">{verdictOn(player, computer)}</p>
      <Table
        label="Shooting"
        rows={rows}
        columns={{
          Who: ({ who }) => <bdi>{who}</bdi>,
          Accuracy: ({ accuracy }) => (
            <span class="unbroken">
              <span class="bar" style={{ '--share': accuracy }} /> {percent(accuracy)}
            </span>
          ),
          'Luck, in hits a game': ({ luck, games }) => signed(luck / games, 1),
        }}
      />
      <p class="muted">
        From {plural(player.shots, 'shot')} in {plural(player.games, 'rated duel')}: {describeRules(rules)}
      </p>
    </div>
  );
}

export function ShootingOf({ player: { id, name } }: { player: Named }) {
  // No change that staff make alters a shot, so this is not worked out again after each.
  const query = useQuery({
    queryKey: ['shooting', id],
    queryFn: ({ signal }) => judge(id, signal),
    staleTime: 'static',
  });
  return (
    <Loaded query={query} waiting="Analysing their latest rated duels…">
      {(groups) =>
        groups.length === 0 ? (
          <p class="muted">They have no rated duels from the last 30 days.</p>
        ) : (
          <>
            {groups.map((group, index) => (
              <Comparison key={index} name={name} {...group} />
            ))}
            <p class="muted">
              Accuracy is how near each shot was to the likeliest square. Luck is the hits beyond those that the shots
              deserved. <strong>Neither is proof.</strong> A person can learn to shoot like a program, a program can
              play badly on purpose, and among many players some will be lucky.
            </p>
          </>
        )
      }
    </Loaded>
  );
}
