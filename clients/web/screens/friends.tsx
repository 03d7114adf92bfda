import { useEffect } from 'preact/hooks';
import type { Friend, Player } from '../../sdk/index.ts';
import { Await, Button, Copyable, Title } from '../controls.tsx';
import { friends } from '../friends.ts';
import { fullLink, playerLink } from '../navigation.ts';
import { OnlineMark, PlayerLink } from '../player-tags.tsx';
import { QrCode } from '../qr-code.tsx';
import { returns } from '../returns.ts';
import { client } from '../server.ts';
import { statusesOf } from '../statuses.ts';
import { useEvery } from '../timers.ts';
import { useAction } from '../use-action.ts';
import { useTapGuard } from '../use-tap-guard.ts';

/** No message says that a friend has come online. */
const REFRESH_MS = 30_000;
const GROUPS = { received: 'Requests', friend: 'Your friends', sent: 'Asked' };
const REFUSALS = {
  'not-found': 'You cannot ask that player.',
  'limit-reached': 'You have too many friends and requests. Remove one first.',
};

export const useFreshFriends = (): void => useEffect(() => void friends.reload(), [returns.value]);

/** The buttons that change how the player stands with another. */
export function FriendButtons({ id }: { id: string }) {
  const [run] = useAction();
  const status = friends.result?.value.find((friend) => friend.id === id)?.status;
  const add = () => run(() => client.friends.add(id).then(friends.reload), REFUSALS);
  const remove = () => run(() => client.friends.remove(id).then(friends.reload));
  if (!friends.result) return null;
  if (!status) return <Button onPress={add}>Add friend</Button>;
  if (status === 'sent') return <Button onPress={remove}>Withdraw request</Button>;
  if (status === 'friend')
    return <Button onPress={() => confirm('Remove this friend?') && remove()}>Remove friend</Button>;
  return (
    <>
      <Button kind="primary" onPress={add}>
        Accept friend
      </Button>
      <Button onPress={remove}>Decline</Button>
    </>
  );
}

const Row = ({ friend, guard }: { friend: Friend; guard: string }) => (
  <li class={guard}>
    <span>
      <PlayerLink player={friend} />
      {friend.status === 'friend' && (
        <small>
          <OnlineMark isOnline={friend.online ?? false} />
        </small>
      )}
    </span>
    <span class="buttons">
      {friend.status === 'friend' ? (
        <a class="button" href={playerLink(friend)}>
          Challenge
        </a>
      ) : (
        <FriendButtons id={friend.id} />
      )}
    </span>
  </li>
);

function Groups({ all }: { all: readonly Friend[] }) {
  // A row that comes or goes moves the others.
  const guard = useTapGuard(statusesOf(all));
  if (all.length === 0) return <p class="muted">No friends yet. Add one from their profile, or send them your link.</p>;
  return (
    <>
      {Object.entries(GROUPS).map(([status, heading]) => {
        // The order ignores who is online, so that a row never moves under a finger.
        const group = all.filter((friend) => friend.status === status).sort((a, b) => a.name.localeCompare(b.name));
        return (
          group.length > 0 && (
            <section key={status} class="card">
              <h2>{heading}</h2>
              <ul class="rows-of">
                {group.map((friend) => (
                  <Row key={friend.id} friend={friend} guard={guard} />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </>
  );
}

export function FriendsScreen({ player }: { player: Player }) {
  useFreshFriends();
  useEvery(REFRESH_MS, friends.reload);
  const link = fullLink('player', player.id);
  return (
    <div class="narrow">
      <Title>Friends</Title>
      <Await loaded={friends}>{(all) => <Groups all={all} />}</Await>
      <section class="card waiting">
        <h2>Your link</h2>
        <QrCode text={link} />
        <Copyable label="Anyone with this link can ask to be your friend" text={link} />
      </section>
    </div>
  );
}
