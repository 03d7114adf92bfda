// A player's accuracy and luck in their latest rated duels, beside the computer's.
import { useQuery } from '@tanstack/preact-query';
import { type DuelRules, type Played, type Seat, seenFrom } from '../../../functions/engine/index.ts';
import { percent, plural, signed } from '../../words/numbers.ts';
import { describeRules } from '../../words/rule-sets.ts';
import { call, type Schemas } from '../api.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Table } from '../parts/table.tsx';
import { unlessMissing } from '../request.ts';
import { LEVELS } from './shooting.ts';
import { verdictOn } from './verdict.ts';
import { inWorker } from './worker.ts';

const GAMES = 20;
/** Shorter duels are passed over. Otherwise a cheat could push their real games out of sight, with friends who resign at once. */
const FEWEST_SHOTS = 10;

/** The rating history names the rated duels, however many other games the player has made since. */
async function loadRatedDuels(playerId: string) {
  const { items } = await call('listRatings', { id: playerId, limit: 100 });
  const duels: { played: Played; opponentId: string | undefined }[] = [];
  let shortDuels = 0;
  // The calls go one at a time, because a new AWS account runs few functions at once, and players need them more.
  for (const { gameId } of items.filter(({ voided }) => !voided)) {
    const game = await call('getGame', { id: gameId }).catch(unlessMissing);
    if (!game || game.voided) continue;
    const seat = game.players.findIndex(({ id }) => id === playerId) as Seat;
    const played = seenFrom(game, seat);
    if (played.shots.length < FEWEST_SHOTS) shortDuels++;
    else duels.push({ played, opponentId: game.players[1 - seat]?.id });
    if (duels.length === GAMES) break;
  }
  return { duels, shortDuels };
}

/** Accuracy means something else under other rules, so each set of rules is judged by itself. The most played comes first. */
async function judge(playerId: string, signal: AbortSignal) {
  const { duels, shortDuels } = await loadRatedDuels(playerId);
  const keyOf = ({ played }: (typeof duels)[number]) => JSON.stringify({ ...played.rules, turnSeconds: 0 });
  const byRules = [...new Set(duels.map(keyOf))].map((key) => duels.filter((duel) => keyOf(duel) === key));
  const groups = byRules
    .sort((a, b) => b.length - a.length)
    .map(async (group) => {
      const rules = group[0]!.played.rules as DuelRules;
      const [player, computer] = await Promise.all([
        inWorker(
          'measurePlayer',
          group.map(({ played }) => played),
          signal,
        ),
        inWorker('measureComputer', rules, signal),
      ]);
      return { rules, player, computer, opponents: new Set(group.map(({ opponentId }) => opponentId)).size };
    });
  return { groups: await Promise.all(groups), shortDuels };
}

type Group = Awaited<ReturnType<typeof judge>>['groups'][number];

function Comparison({ name, rules, player, computer, opponents }: Group & { name: string }) {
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
        From {plural(player.shots, 'shot')} in {plural(player.games, 'rated duel')}, against{' '}
        {plural(opponents, 'opponent')}: {describeRules(rules)}
      </p>
    </div>
  );
}

export function ShootingOf({ player: { id, name, duelRecord } }: { player: Schemas['StaffAccount'] }) {
  // This is slow, so it is worked out again only when a duel has been played or voided.
  const query = useQuery({
    queryKey: ['shooting', id, duelRecord],
    queryFn: ({ signal }) => judge(id, signal),
    staleTime: 'static',
  });
  return (
    <Loaded query={query} waiting="Analysing their latest rated duels…">
      {({ groups, shortDuels }) => (
        <>
          {groups.length === 0 && <p class="muted">They have no rated duels to judge from the last 30 days.</p>}
          {groups.map((group, index) => (
            <Comparison key={index} name={name} {...group} />
          ))}
          {shortDuels > 0 && (
            <p>
              Left out: {plural(shortDuels, 'rated duel')} in which they fired under {FEWEST_SHOTS} shots. Many quick
              wins can mean that other accounts lose to them on purpose.
            </p>
          )}
          {groups.length > 0 && (
            <p class="muted">
              Accuracy is how near each shot was to the likeliest square. Luck is the hits beyond those that the shots
              deserved. <strong>Neither is proof.</strong> A person can learn to shoot like a program, a program can
              play badly on purpose, and among many players some will be lucky.
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}
