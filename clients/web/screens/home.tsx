import type { NewGame } from '../../sdk/index.ts';
import { describeRules, RULE_NAMES, RULES, type RuleSet } from '../../words/rule-sets.ts';
import { Button, Choice, TextForm, Title } from '../controls.tsx';
import { useAction, useRemembered } from '../hooks.ts';
import { openGame, searchLink } from '../navigation.ts';
import { client } from '../server.ts';
import { GameList, Inbox } from './game-list.tsx';
import { RecoveryReminder } from './recovery.tsx';

const OPPONENTS = { computer: 'Computer', friend: 'A friend', anyone: 'Anyone' };
const LEVELS = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

function DuelCard({ create, join }: { create: (game: NewGame) => void; join: (code: string) => void }) {
  const [opponent = 'computer', setOpponent] = useRemembered<keyof typeof OPPONENTS>('opponent');
  const [level = 'medium', setLevel] = useRemembered<keyof typeof LEVELS>('level');
  const [rules = 'classic', setRules] = useRemembered<RuleSet>('rules');
  function start(): void {
    if (opponent === 'anyone') location.assign(searchLink(rules));
    else create({ mode: 'duel', opponent, level: opponent === 'computer' ? level : undefined, rules: RULES[rules] });
  }
  return (
    <section class="card duel">
      <h2>Friendly duel</h2>
      <Choice legend="Opponent" labels={OPPONENTS} value={opponent} onChange={setOpponent} />
      {opponent === 'computer' && <Choice legend="Level" labels={LEVELS} value={level} onChange={setLevel} />}
      <Choice legend="Rules" labels={RULE_NAMES} value={rules} onChange={setRules} />
      <p class="muted">{describeRules(RULES[rules])}</p>
      <Button kind="primary" onPress={start}>
        Start a duel
      </Button>
      <TextForm label="Have an invite code?" action="Join" onSubmit={join} />
    </section>
  );
}

export function Home() {
  const [run] = useAction();
  const create = (game: NewGame) => run(() => client.createGame(game).then(openGame));
  return (
    <>
      <Title>Choose your battle</Title>
      <Inbox />
      <div class="modes">
        <section class="card featured">
          <h2>Rated duel</h2>
          <p>Classic rules and a minute a turn, against a stranger of your own strength.</p>
          <a class="button primary" href={searchLink('rated')}>
            Find an opponent
          </a>
        </section>
        <DuelCard create={create} join={(code) => run(() => client.join(code).then(openGame))} />
        <section class="card">
          <h2>On your own</h2>
          <p class="muted">
            Ten-shot: five hidden ships and ten shots. One hit sinks a ship, and the smallest score the most.
          </p>
          <Button kind="primary" onPress={() => create({ mode: 'ten-shot' })}>
            Play ten-shot
          </Button>
          <div class="buttons">
            <Button onPress={() => create({ mode: 'ten-shot', debug: true })}>Debug (unranked)</Button>
            <Button onPress={() => create({ mode: 'practice' })}>Practise</Button>
          </div>
        </section>
      </div>
      <RecoveryReminder />
      <GameList />
    </>
  );
}
