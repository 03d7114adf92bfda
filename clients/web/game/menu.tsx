import type { Game, Proof } from '../../sdk/index.ts';
import { describePace } from '../../words/pace.ts';
import { describeRules } from '../../words/rule-sets.ts';
import { Button, Copyable, TextForm } from '../controls.tsx';
import { Deferred } from '../deferred.tsx';
import { fullLink, goHome, opponentLink } from '../navigation.ts';
import { notice } from '../notices.ts';
import { client } from '../server.ts';
import { Switches } from '../switches.tsx';
import { useAction } from '../use-action.ts';
import { resign, resignQuestion } from './leaving.tsx';
import { type Match, matchOf } from './match.ts';
import { ProofDetails } from './proof.tsx';
import { Story } from './story.tsx';
import { SHADING } from './words.tsx';

export function RulesAndStory({ match, isOver }: { match: Match; isOver: boolean }) {
  const { rules } = match;
  return (
    <>
      <Switches />
      {rules && (
        <p class="muted">
          {describeRules(rules)} {!rules.touching && SHADING}
        </p>
      )}
      {rules && isOver && (
        <p class="muted">
          In the analysis, a brighter square was likelier to hit, and a ring marks a clearly better one. A shot's cost
          is the chance of a hit that it gave up, whether or not it was lucky. Accuracy compares each shot with the
          likeliest square. The marks on its bar are the computer's levels in Classic. Luck is hits above or below what
          the shots deserved.
        </p>
      )}
      <Deferred first={null}>
        <Story match={match} />
      </Deferred>
    </>
  );
}

export function Menu({ game, proof }: { game: Game; proof: Proof | undefined }) {
  const [run] = useAction();
  const canResign = game.mode === 'duel' && (game.status === 'placing' || game.status === 'playing');
  const askToResign = () => confirm(resignQuestion(game)) && run(() => resign(game));
  const erase = () => confirm('Delete this game?') && run(() => client.deleteGame(game).then(goHome));
  // `share` and `unshare` do not return the game, so it is fetched afterwards.
  const share = (isOn: boolean) =>
    run(() => (isOn ? client.share(game) : client.unshare(game)).then(() => client.game(game)));
  return (
    <>
      {/* The page's own notice lies behind the dialog. */}
      {notice.value && (
        <p class="warning" role="alert">
          {notice.value}
        </p>
      )}
      {proof && <ProofDetails game={game} proof={proof} />}
      <div class="buttons">
        {canResign && (
          <Button kind="danger" onPress={askToResign}>
            Resign
          </Button>
        )}
        {game.mode !== 'duel' && (
          <Button kind="danger" onPress={erase}>
            Delete game
          </Button>
        )}
        {game.opponent?.id && (
          <a class="button" href={opponentLink(game.opponent.id, game.id)}>
            Profile, block, report
          </a>
        )}
        <Button onPress={() => share(!game.shareCode)}>{game.shareCode ? 'Stop sharing' : 'Share'}</Button>
        {game.saved && <Button onPress={() => run(() => client.unsave(game))}>Unsave</Button>}
      </div>
      {game.shareCode && <Copyable label="Anyone with this link can watch" text={fullLink('watch', game.shareCode)} />}
      <TextForm
        label={game.saved ? 'Saved, and kept for good, as' : 'Keep this game for good, as'}
        action="Save"
        initial={game.label}
        optional
        onSubmit={(label) => run(() => client.save(game, label))}
      />
      {game.rules && <p class="muted">{describePace(game.rules)}</p>}
      <RulesAndStory match={matchOf(game)} isOver={game.status === 'finished'} />
    </>
  );
}
