import { withLiveDefaults } from '../../../functions/engine/index.ts';
import type { NewGame } from '../../sdk/index.ts';
import { describePace } from '../../words/pace.ts';
import { Button, Choice, TextForm, Title } from '../controls.tsx';
import { Deferred } from '../deferred.tsx';
import { ownDuels } from '../inbox.ts';
import { joinLink, linkTo, openGame, searchLink } from '../navigation.ts';
import { isAwaitingRuleSets, ruleSets, useFreshRuleSets } from '../rule-sets.ts';
import { client } from '../server.ts';
import { newcomerStorageKey } from '../session.ts';
import { SetTitle } from '../set-title.tsx';
import { useAction } from '../use-action.ts';
import { useRemembered } from '../use-remembered.ts';
import { useTapGuard } from '../use-tap-guard.ts';
import { OpenArena } from './arenas.tsx';
import { GameList, Inbox } from './game-list.tsx';
import { useRatedChoice } from './rated-choice.tsx';
import { RecoveryReminder } from './recovery.tsx';
import { useRulesChoice } from './rules-choice.tsx';

const OPPONENTS = { computer: 'Computer', friend: 'A friend', anyone: 'Anyone' };
const ABOUT_OPPONENTS = {
  computer: 'The computer answers at once.',
  friend: 'You get a link to send to your friend.',
  anyone: 'You meet the next player who is looking, and no rating changes.',
};
const LEVELS = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

interface CardProps {
  readonly create: (game: NewGame) => Promise<void>;
}

function RatedCard() {
  const { set, field } = useRatedChoice();
  if (!set) return null;
  return (
    <section class="card featured">
      <h2>Rated duel</h2>
      <p>
        <SetTitle of={{ ruleSet: set.id }} />, against a stranger of your own strength.{' '}
        {describePace(withLiveDefaults(set.rules))}
      </p>
      {field}
      <a class="button primary" href={linkTo('rated', set.id)}>
        Find an opponent
      </a>
    </section>
  );
}

/** Leads a player who has just signed up to a game that needs no choices and no other player. */
function FirstGameCard({ create }: CardProps) {
  const [set] = ruleSets();
  return (
    <section class="card featured">
      <h2>Start here</h2>
      <p>Hide your ships, and take turns to fire at the computer's. The first to sink the whole fleet wins.</p>
      <Button
        kind="primary"
        onPress={() => create({ mode: 'duel', opponent: 'computer', level: 'easy', ruleSet: set?.id })}
      >
        Play your first duel
      </Button>
    </section>
  );
}

function DuelCard({ create }: CardProps) {
  const [opponent = 'computer', setOpponent] = useRemembered<keyof typeof OPPONENTS>('opponent');
  const [level = 'medium', setLevel] = useRemembered<keyof typeof LEVELS>('level');
  const { fields, request } = useRulesChoice(opponent);
  const start = () =>
    opponent === 'anyone'
      ? location.assign(searchLink(request.ruleSet ?? 'classic'))
      : create({ mode: 'duel', opponent, level: opponent === 'computer' ? level : undefined, ...request });
  return (
    <section class="card duel">
      <h2>Friendly duel</h2>
      <Choice legend="Opponent" labels={OPPONENTS} value={opponent} onChange={setOpponent} />
      <p class="muted">{ABOUT_OPPONENTS[opponent]}</p>
      {opponent === 'computer' && <Choice legend="Level" labels={LEVELS} value={level} onChange={setLevel} />}
      {fields}
      <Button kind="primary" onPress={start}>
        Start a duel
      </Button>
      <TextForm label="Have an invite code?" action="Join" onSubmit={(pasted) => location.assign(joinLink(pasted))} />
    </section>
  );
}

function Modes() {
  const [run] = useAction();
  const [isNewcomer] = useRemembered<true>(newcomerStorageKey());
  const create = (request: NewGame) => run(() => client.createGame(request).then(openGame));
  // The list of duels stands above the cards, which move when an opponent ends one.
  const guard = useTapGuard(`${ownDuels().length} duels`);
  return (
    <div class={`modes ${guard}`}>
      {isNewcomer && <FirstGameCard create={create} />}
      <RatedCard />
      <DuelCard create={create} />
      <section class="card">
        <h2>On your own</h2>
        <p class="muted">
          Ten-shot: five hidden ships and ten shots. One hit sinks a ship, and the smallest score the most.
        </p>
        <Button kind="primary" onPress={() => create({ mode: 'ten-shot' })}>
          Play ten-shot
        </Button>
        <p class="muted">
          Debug is ten-shot with the ships on show. In practice, you fire at a fleet that you have placed.
        </p>
        <div class="buttons">
          <Button onPress={() => create({ mode: 'ten-shot', debug: true })}>Debug (unranked)</Button>
          <Button onPress={() => create({ mode: 'practice' })}>Practise</Button>
        </div>
      </section>
    </div>
  );
}

function Cards() {
  useFreshRuleSets();
  return (
    <>
      <Inbox />
      {/* The cards depend on the rule sets. Shown any sooner, they would move under the player's finger. */}
      {isAwaitingRuleSets() ? <p class="muted">Loading…</p> : <Modes />}
      {/* Offers come when other players choose, so they stand where they cannot push a button from under a finger. */}
      <Inbox ofOffers />
      <OpenArena />
      <RecoveryReminder />
      <GameList />
    </>
  );
}

/** The cards are slow to build, so the tap that leads here is answered with the heading first. */
export const Home = () => (
  <>
    <Title>Choose your battle</Title>
    <Deferred first={null}>
      <Cards />
    </Deferred>
  </>
);
