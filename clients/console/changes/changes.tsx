// Offering a change, and showing its receipt afterwards.
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { address } from '../navigation.ts';
import { useMay } from '../queries.ts';
import { inPlainWords } from '../words.ts';
import type { Change, Receipt } from './change.ts';
import { ChangeDialog } from './dialog.tsx';

interface Asked {
  readonly change: Change;
  /** What the reason is filled in with. */
  readonly reason?: string;
}

interface Made extends Required<Asked> {
  readonly receipt: Receipt;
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

function ShownReceipt({ made: { change, receipt, reason }, dismiss }: { made: Made; dismiss(): void }) {
  const box = useRef<HTMLDivElement>(null);
  // The button that had the focus may be gone, now that its change is made.
  useEffect(() => box.current?.focus(), [receipt]);
  return (
    <div ref={box} class="receipt" role="status" tabIndex={-1}>
      <p>
        <strong>{inPlainWords(receipt.done, change.names)}</strong> {receipt.code && <code>{receipt.code}</code>}
        <br />
        {receipt.canUndo ? `To undo: ${receipt.undo}` : !change.undo && `This cannot be undone. ${receipt.undo}`}
      </p>
      {change.undo && <Offer change={change.undo()} label="Undo" reason={`Undoing: ${reason}`} />}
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
      {made && <ShownReceipt made={made} dismiss={() => setMade(undefined)} />}
      {children}
      {asked && (
        <ChangeDialog
          {...asked}
          onClose={() => setAsked(undefined)}
          onMade={(receipt, reason) => setMade({ change: asked.change, receipt, reason })}
        />
      )}
    </Ask.Provider>
  );
}
