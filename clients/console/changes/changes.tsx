// Offering a change, and showing its confirmation afterwards.
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { address } from '../navigation.ts';
import { useMay } from '../queries.ts';
import { inPlainWords } from '../words.ts';
import type { Change, Confirmation } from './change.ts';
import { ChangeDialog } from './dialog.tsx';

interface Asked {
  readonly change: Change;
  /** What the reason is filled in with. */
  readonly reason?: string;
}

interface Made extends Required<Asked> {
  readonly confirmation: Confirmation;
}

const Ask = createContext<(asked: Asked) => void>(() => {});

/** A button that asks to make a change. It does not show to a role that may not make it. */
export function Offer({ change, reason, label = change.label }: Asked & { label?: string }) {
  const [ask, may] = [useContext(Ask), useMay()];
  if (!may(change.operation)) return null;
  return (
    <button type="button" class={change.isDrastic ? 'drastic' : undefined} onClick={() => ask({ change, reason })}>
      {label}
    </button>
  );
}

function ShownConfirmation({ made: { change, confirmation, reason }, dismiss }: { made: Made; dismiss(): void }) {
  const box = useRef<HTMLDivElement>(null);
  // The button that had the focus may be gone, now that its change is made.
  useEffect(() => box.current?.focus(), [confirmation]);
  return (
    <div ref={box} class="confirmation" role="status" tabIndex={-1}>
      <p>
        <strong>{inPlainWords(confirmation.done, change.names)}</strong>{' '}
        {confirmation.code && <code>{confirmation.code}</code>}
        <br />
        {!change.inverse && `${confirmation.canUndo ? 'To undo:' : 'This cannot be undone.'} ${confirmation.undo}`}
      </p>
      {change.inverse && <Offer change={change.inverse()} label="Undo" reason={`Undoing: ${reason}`} />}
      <button type="button" onClick={dismiss}>
        Dismiss
      </button>
    </div>
  );
}

export function Changes({ children }: { children: ComponentChildren }) {
  const [asked, setAsked] = useState<Asked>();
  const [made, setMade] = useState<Made>();
  useEffect(() => {
    setAsked(undefined);
    setMade(undefined);
  }, [address.value]);
  return (
    <Ask.Provider value={setAsked}>
      {made && <ShownConfirmation made={made} dismiss={() => setMade(undefined)} />}
      {children}
      {asked && (
        <ChangeDialog
          {...asked}
          onClose={() => setAsked(undefined)}
          onMade={(confirmation, reason) => setMade({ change: asked.change, confirmation, reason })}
        />
      )}
    </Ask.Provider>
  );
}
