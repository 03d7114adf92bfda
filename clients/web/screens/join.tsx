import { useEffect } from 'preact/hooks';
import { Title } from '../controls.tsx';
import { useAction } from '../hooks.ts';
import { gameLink } from '../navigation.ts';
import { client } from '../server.ts';

export function Join({ code }: { code: string }) {
  const [busy, run] = useAction();
  // `replace`, so that Back does not land on the invite again.
  useEffect(() => void run(async () => location.replace(gameLink(await client.join(code)))), [code]);
  return (
    <div class="narrow">
      <Title>Joining a duel</Title>
      {!busy && <a href="#/">Back to the games</a>}
    </div>
  );
}
