import { useState } from 'preact/hooks';
import type { NewGame } from '../../sdk/index.ts';
import { Choice, TextForm, Title } from '../controls.tsx';
import { useAction } from '../hooks.ts';
import { openGame, openSearch } from '../navigation.ts';
import { RULE_NAMES, RULES, type RuleSet } from '../rule-sets.ts';
import { client } from '../server.ts';
import { GameList } from './game-list.tsx';

const OPPONENTS = { computer: 'Computer', friend: 'A friend', anyone: 'Anyone' };
const LEVELS = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
const RULE_NOTES = {
  classic: 'Five ships, and one shot a turn.',
  seaBattle: 'Ten ships that may not touch. A hit keeps the turn.',
  salvo: 'Five ships, and one shot a turn for each that is afloat.',
};

function DuelCard({ create, join }: { create: (game: NewGame) => void; join: (code: string) => void }) {
  const [opponent, setOpponent] = useState<keyof typeof OPPONENTS>('computer');
  const [level, setLevel] = useState<keyof typeof LEVELS>('medium');
  const [rules, setRules] = useState<RuleSet>('classic');
  const start = () =>
    opponent === 'anyone'
      ? openSearch(rules)
      : create({ mode: 'duel', opponent, level: opponent === 'computer' ? level : undefined, rules: RULES[rules] });
  return (
    <section class="card duel">
      <h2>Duel</h2>
      <Choice legend="Opponent" labels={OPPONENTS} value={opponent} onChange={setOpponent} />
      {opponent === 'computer' && <Choice legend="Level" labels={LEVELS} value={level} onChange={setLevel} />}
      <Choice legend="Rules" labels={RULE_NAMES} value={rules} onChange={setRules} />
      <p class="muted">{RULE_NOTES[rules]}</p>
      <button type="button" class="primary" onClick={start}>
        Start a duel
      </button>
      <TextForm label="Have an invite code?" action="Join" onSubmit={join} />
    </section>
  );
}

export function Home() {
  const [, run] = useAction();
  const create = (game: NewGame) => run(async () => openGame(await client.createGame(game)));
  const join = (code: string) => run(async () => openGame(await client.join(code)));
  return (
    <>
      <Title>Choose your battle</Title>
      <div class="modes">
        <section class="card featured">
          <h2>Ten-shot</h2>
          <p>
            Five hidden ships and ten shots. One hit sinks a ship, and the smallest score the most. Your best game goes
            on the leaderboard.
          </p>
          <button type="button" class="primary" onClick={() => create({ mode: 'ten-shot' })}>
            Play ten-shot
          </button>
        </section>
        <DuelCard create={create} join={join} />
        <section class="card">
          <h2>Practice</h2>
          <p class="muted">Lay out any ships, then sink them at your own pace.</p>
          <button type="button" onClick={() => create({ mode: 'practice' })}>
            Practise
          </button>
        </section>
      </div>
      <GameList />
    </>
  );
}
