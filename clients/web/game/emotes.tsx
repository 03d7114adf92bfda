import { useEffect, useState } from 'preact/hooks';
import type { Who } from '../../../functions/engine/index.ts';
import type { Duel, Emote } from '../../sdk/index.ts';
import { Button } from '../controls.tsx';
import { cue } from '../cues.ts';
import { Name } from '../player-tags.tsx';
import { client } from '../server.ts';
import { useAction } from '../use-action.ts';

const PHRASES: Record<Emote, string> = {
  hello: 'Hello!',
  'good-luck': 'Good luck',
  'well-played': 'Well played',
  oops: 'Oops',
  thanks: 'Thanks',
  'good-game': 'Good game',
};
const SHOWN_MS = 4_000;

/** The button that sends an emote, and the bubble that shows one. Both open over the status, and never over a board. */
export function Emotes({ game, names }: { game: Duel; names: Record<Who, string> }) {
  const [run] = useAction();
  const [isOpen, setOpen] = useState(false);
  const [said, setSaid] = useState<{ by: Who; emote: Emote }>();
  useEffect(() => {
    const timer = said && setTimeout(() => setSaid(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [said]);
  useEffect(
    () =>
      client.messages.subscribe('emote', ({ gameId, emote }) => {
        if (gameId !== game.id || !Object.hasOwn(PHRASES, emote)) return;
        setSaid({ by: 'opponent', emote: emote as Emote });
        cue('emote');
      }),
    [],
  );
  function send(emote: Emote): Promise<void> {
    setOpen(false);
    const words = { 'rate-limited': 'You have no emotes left in this duel.' };
    return run(() => client.emote(game, emote).then(() => setSaid({ by: 'you', emote })), words);
  }
  return (
    <>
      <button
        type="button"
        class="icon speech"
        aria-label="Say something"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <div class="phrases">
          {(Object.keys(PHRASES) as Emote[]).map((emote) => (
            <Button key={emote} onPress={() => send(emote)}>
              {PHRASES[emote]}
            </Button>
          ))}
        </div>
      )}
      <span class="bubble-place" aria-live="polite">
        {said && (
          <span class="bubble">
            <small>
              <Name>{names[said.by]}</Name>
            </small>{' '}
            {PHRASES[said.emote]}
          </span>
        )}
      </span>
    </>
  );
}
