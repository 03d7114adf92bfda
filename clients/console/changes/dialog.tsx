import { useMutation, useQueryClient } from '@tanstack/preact-query';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isRepeatClick } from '../parts/clicks.ts';
import type { Change, Confirmation, Entered, Field } from './change.ts';

const MAX_REASON_LENGTH = 1_000;

function Input({ name, label, kind, initial, options = {} }: Field) {
  const [chosen, setChosen] = useState(initial);
  if (kind === 'checkbox') {
    return (
      <label class="tick">
        <input type="checkbox" name={name} defaultChecked={!!initial} /> {label}
      </label>
    );
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: each branch is a control
    <label>
      {label}
      {kind === 'line' && <input name={name} defaultValue={initial} required autocomplete="off" />}
      {kind === 'count' && <input type="number" name={name} defaultValue={initial} required min={0} />}
      {kind === 'time' && <input type="datetime-local" name={name} defaultValue={initial} required />}
      {kind === 'text' && <textarea name={name} defaultValue={initial} required rows={3} />}
      {kind === 'choice' && (
        <select name={name} onChange={(event) => setChosen(event.currentTarget.value)}>
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value} selected={value === chosen}>
              {text}
            </option>
          ))}
        </select>
      )}
    </label>
  );
}

interface ChangeDialogProps {
  readonly change: Change;
  readonly reason?: string | undefined;
  onMade(confirmation: Confirmation, reason: string): void;
  onClose(): void;
}

/** Asks for a reason, and makes the change. After a failure, all that was entered stays for a retry. */
export function ChangeDialog({ change, reason, onMade, onClose }: ChangeDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const cache = useQueryClient();
  useLayoutEffect(() => dialog.current!.showModal(), []);
  const { mutate, error, isPending } = useMutation({
    mutationFn: async (entered: Entered) => change.make(entered),
    onSuccess(confirmation, entered) {
      dialog.current?.close();
      onMade(confirmation, entered.reason);
    },
    // Even a failed change may have been made, in whole or in part.
    onSettled: () => void cache.invalidateQueries(),
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // `isPending` would not do, because it changes only when the form is next drawn.
    if (cache.isMutating()) return;
    mutate(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Entered);
  }

  return (
    <dialog
      ref={dialog}
      aria-labelledby="question"
      onClose={onClose}
      onCancel={(event) => isPending && event.preventDefault()}
    >
      <form onSubmit={submit}>
        <h2 id="question">{change.question}</h2>
        <p>{change.effect}</p>
        {change.fields?.map((field) => (
          <Input key={field.name} {...field} />
        ))}
        <label>
          Reason, for the audit trail
          <input
            name="reason"
            defaultValue={reason?.slice(0, MAX_REASON_LENGTH)}
            required
            pattern=".*\S.*"
            maxLength={MAX_REASON_LENGTH}
            autocomplete="off"
          />
        </label>
        {error && (
          <p class="failure" role="alert">
            {error.message}
          </p>
        )}
        <div class="row">
          <button
            type="submit"
            class={change.isDrastic ? 'primary drastic' : 'primary'}
            aria-busy={isPending}
            // The second half of the double click that opened this dialog must not confirm it.
            onClick={(event) => isRepeatClick(event) && event.preventDefault()}
          >
            {error ? 'Retry' : change.label}
          </button>
          <button type="button" disabled={isPending} onClick={() => dialog.current!.close()}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}
