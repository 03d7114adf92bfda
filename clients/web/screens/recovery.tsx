// A new recovery key destroys the last one, so the server is asked whether there is one: it may be from another device.
import { useEffect, useState } from 'preact/hooks';
import { newKey } from '../../sdk/calls.ts';
import { isError } from '../../sdk/index.ts';
import { Await, Button, Copyable } from '../controls.tsx';
import { linkTo } from '../navigation.ts';
import { client } from '../server.ts';
import { account, pendingRecoveryStorageKey, useFreshAccount } from '../session.ts';
import { recall } from '../storage.ts';
import { useAction } from '../use-action.ts';
import { useRemembered } from '../use-remembered.ts';

const UnshownKeyWarning = () => <>Your new recovery key never arrived, and any earlier one may have stopped working.</>;

export function RecoveryReminder() {
  useFreshAccount();
  const hasKey = account.result?.value.hasRecoveryKey;
  if (recall(pendingRecoveryStorageKey()))
    return (
      <p class="warning">
        <UnshownKeyWarning /> <a href={linkTo('me')}>Get your new key.</a>
      </p>
    );
  if (hasKey !== false) return null;
  return (
    <p class="muted">
      A browser can forget your player. <a href={linkTo('me')}>Make a recovery key, or add another device.</a>
    </p>
  );
}

export function RecoveryKey() {
  const [run, isBusy] = useAction();
  const [shown, setShown] = useState<string>();
  const [pendingCall, setPendingCall] = useRemembered<string>(pendingRecoveryStorageKey());
  // The call counts as answered only once the key is on the screen, since the player may leave before that.
  useEffect(() => void (shown && setPendingCall(undefined)), [shown]);

  async function makeKey(): Promise<void> {
    const { hasRecoveryKey } = await client.account.me();
    if (hasRecoveryKey && !confirm('Get a new recovery key? Any key that you wrote down before stops working.')) return;
    const idempotencyKey = pendingCall ?? newKey();
    setPendingCall(idempotencyKey);
    try {
      setShown((await client.account.createRecoveryKey({ idempotencyKey })).recoveryKey);
    } catch (error) {
      // A suspended player's first try changes nothing. After a mismatch, another device has made the key that works.
      const wasRefused = !pendingCall && isError(error, 'suspended');
      if (wasRefused || isError(error, 'idempotency-mismatch')) setPendingCall(undefined);
      throw error;
    } finally {
      void account.reload();
    }
  }

  if (shown)
    return (
      <>
        <p class="muted">Write this key down now. It signs you in if this browser forgets you, and is shown once.</p>
        <p class="key">{shown}</p>
        <Copyable label="Your recovery key" text={shown} />
      </>
    );
  if (pendingCall && !isBusy)
    return (
      <>
        <p class="warning" role="alert">
          <UnshownKeyWarning />
        </p>
        <Button kind="primary" onPress={() => run(makeKey)}>
          Get my new recovery key
        </Button>
      </>
    );
  return (
    <Await loaded={account}>
      {({ hasRecoveryKey: has }) => (
        <>
          <p class="muted">
            {has
              ? 'You have a recovery key. Replace it only if you have lost it, or someone else has seen it.'
              : 'A recovery key signs you in if this browser forgets you.'}
          </p>
          <Button kind={has ? undefined : 'primary'} onPress={() => run(makeKey)}>
            {has ? 'Replace my recovery key' : 'Make a recovery key'}
          </Button>
        </>
      )}
    </Await>
  );
}
