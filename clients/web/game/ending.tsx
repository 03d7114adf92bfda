import { useEffect } from 'preact/hooks';
import type { Duel, Game, InboxItem } from '../../sdk/index.ts';
import { describeEnding } from '../../words/endings.ts';
import { plural, signed } from '../../words/numbers.ts';
import { Button } from '../controls.tsx';
import { searchThatFound } from '../current-search.ts';
import { inbox, isOffer } from '../inbox.ts';
import { OwnLadderProgress } from '../ladder-progress.tsx';
import { useLoaded } from '../loading.ts';
import { gameLink, HOME, linkTo, openGame } from '../navigation.ts';
import { dropAims } from '../pending-shots.ts';
import { ratedSet } from '../rule-sets.ts';
import { client } from '../server.ts';
import { shownName } from '../shown-name.ts';
import { remember } from '../storage.ts';
import { useAction } from '../use-action.ts';
import { useTapGuard } from '../use-tap-guard.ts';
import { Moment, type Occasion } from './moment.tsx';
import { Result } from './result.tsx';
import { whoseClockRanOut } from './timing.ts';
import { layoutStorageKey } from './use-layout.ts';
import type { Pacing } from './use-pacing.ts';
import { withName } from './words.tsx';

function outcome(game: Game, rank: number | undefined, opponent: string): [headline: string, reason: string] {
  if (game.mode === 'practice') return ['Every ship is sunk', `It took ${plural(game.shots.length, 'shot')}.`];
  if (game.mode === 'ten-shot')
    return [
      `You scored ${game.score} points`,
      game.ranked ? (rank ? `Your best game is ranked ${rank}.` : '') : 'This game is unranked.',
    ];
  const [headline, usualReason] = describeEnding(game, opponent);
  const late = whoseClockRanOut(game);
  const reason = late ? `${late === 'you' ? 'Your' : `${opponent}'s`} clock ran out.` : usualReason;
  return [game.ratingChange ? `${headline} Rating ${signed(game.ratingChange.you)}` : headline, reason];
}

/** Where another duel of this kind is found, if it was with a stranger. */
function nextSearch({ id, arenaId, rated, ruleSet }: Duel): string | undefined {
  if (arenaId) return linkTo('arena-search', arenaId);
  const set = rated && ratedSet(ruleSet);
  return set ? linkTo('rated', set.id) : searchThatFound.get(id);
}

/** What an arena's duel or a rated duel has done for the player, and what a rematch would not do. */
const Stakes = ({ game: { arenaId, rated, ruleSet } }: { game: Duel }) => (
  <div class="summary">
    {rated && <OwnLadderProgress setId={ruleSet} />}
    {arenaId && <a href={linkTo('arena', arenaId)}>Arena standings</a>}
    <p class="muted">{arenaId ? 'A rematch is unrated, and gives no point.' : 'A rematch is unrated.'}</p>
  </div>
);

/** This game may be a rematch that was turned down. A new offer then belongs to the duel before it, which is `rematchOf`. */
const offerAfter = ({ id, rematchOf }: Duel): InboxItem | undefined =>
  inbox.value.find((item) => isOffer(item) && item.rematchOf && [id, rematchOf].includes(item.rematchOf));

function Offer({ offer, guard }: { offer: InboxItem; guard: string }) {
  const [run] = useAction();
  return (
    <div class={`summary ${guard}`}>
      <p>{withName(shownName(offer.opponent), (who) => `${who} offers a rematch. It is unrated.`)}</p>
      <Button onPress={() => run(() => client.deleteGame(offer))}>Decline</Button>
    </div>
  );
}

function RematchButton({ game, offer }: { game: Duel; offer: InboxItem | undefined }) {
  const [run] = useAction();
  const { rematchId, rematchOf } = game;
  if (rematchId && !offer) {
    return (
      <a class="button primary" href={gameLink({ id: rematchId })}>
        Go to rematch
      </a>
    );
  }
  const call = () => (offer ? client.accept(offer) : client.rematch(rematchOf ?? game.id));
  return (
    <Button kind="primary" onPress={() => run(() => call().then(openGame))}>
      {offer ? 'Accept rematch' : rematchOf ? 'Offer again' : 'Rematch'}
    </Button>
  );
}

/** A person can end the duel, and make or withdraw an offer, at any moment. */
function useGuards(game: Game, offer: InboxItem | undefined) {
  const before = game.opponent?.id ? 'playing' : 'ended';
  return { rematch: useTapGuard(offer?.id ?? 'ended', before), next: useTapGuard('ended', before) };
}

interface AfterDuelProps {
  readonly game: Duel;
  readonly offer: InboxItem | undefined;
  readonly guards: ReturnType<typeof useGuards>;
}

/** No button's place depends on an offer, so an opponent cannot move one from under the player's finger. */
function AfterDuel({ game, offer, guards }: AfterDuelProps) {
  const hasMet = game.joined.you && game.joined.opponent && (game.opponent?.id ?? game.opponent?.level);
  const canRematch = Boolean(hasMet || game.rematchOf);
  const next = nextSearch(game);
  return (
    <>
      {/* The key drops the focus when the offer changes, since the guard cannot stop a key press. */}
      {canRematch && (
        <div key={offer?.id} class={`rematch ${guards.rematch}`}>
          <RematchButton game={game} offer={offer} />
        </div>
      )}
      <a class={`${canRematch ? 'button' : 'button primary'} ${guards.next}`} href={next ?? HOME}>
        {next ? 'New opponent' : 'New game'}
      </a>
    </>
  );
}

function summaryOf(game: Duel, offer: InboxItem | undefined, guard: string) {
  if (offer) return <Offer offer={offer} guard={guard} />;
  return game.rated || game.arenaId ? <Stakes game={game} /> : undefined;
}

function AfterSolo({ game: { mode, debug, ranked } }: { game: Game }) {
  const [run] = useAction();
  return (
    <>
      <Button kind="primary" onPress={() => run(() => client.createGame({ mode, debug }).then(openGame))}>
        Play again
      </Button>
      <a class="button" href={ranked ? linkTo('scores') : HOME}>
        {ranked ? 'High scores' : 'All games'}
      </a>
    </>
  );
}

interface EndingProps {
  readonly game: Game;
  readonly pacing: Pacing;
  /** Given only if the game ended while this screen was open. */
  readonly occasion: Occasion | undefined;
}

export function Ending({ game, pacing, occasion }: EndingProps) {
  const score = useLoaded(game.id, async (signal) => (game.ranked ? client.score(game, { signal }) : undefined));
  useEffect(() => {
    dropAims(game.id);
    remember(layoutStorageKey(game.id), undefined);
  }, []);
  const offer = game.mode === 'duel' ? offerAfter(game) : undefined;
  // The review takes the buttons away for a while, and their return must not start the guards again.
  const guards = useGuards(game, offer);
  const told = (opponent: string) => outcome(game, score.result?.value?.rank, opponent);
  return (
    <Result
      pacing={pacing}
      headline={told('')[0]}
      reason={withName(pacing.match.names.opponent, (who) => told(who)[1])}
      moment={occasion && <Moment {...occasion} />}
      summary={game.mode === 'duel' ? summaryOf(game, offer, guards.rematch) : undefined}
      actions={
        game.mode === 'duel' ? <AfterDuel game={game} offer={offer} guards={guards} /> : <AfterSolo game={game} />
      }
    />
  );
}
