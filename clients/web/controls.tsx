import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { isError } from '../sdk/index.ts';
import { describeTimeLeft, secondsUntil } from '../words/time.ts';
import type { Loaded } from './loading.ts';
import { inPlainWords, type Words } from './plain-words.ts';
import { useNow } from './timers.ts';

/** A screen's heading. It takes the focus, so that a screen reader announces the new screen. */
export function Title({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

interface ChoiceProps<T extends string> {
  readonly legend: string;
  readonly labels: Record<T, string>;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function Choice<T extends string>({ legend, labels, value, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div>
        {(Object.keys(labels) as T[]).map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{labels[option]}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps {
  readonly label: string;
  readonly options: readonly { readonly id: string; readonly title: string }[];
  readonly value: string;
  readonly onChange: (id: string) => void;
}

export function Select({ label, options, value, onChange }: SelectProps) {
  return (
    <label class="select">
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

export const Switch = ({ label, isOn, onChange }: { label: string; isOn: boolean; onChange(isOn: boolean): void }) => (
  <label class="switch">
    <input type="checkbox" checked={isOn} onChange={() => onChange(!isOn)} />
    {label}
  </label>
);

/** A button whose handler returns a promise is busy until that settles, which shows the player that the tap was taken. */
function useBusy(): [isBusy: boolean, follow: (result: unknown) => void] {
  const [unsettled, setUnsettled] = useState(0);
  function follow(result: unknown): void {
    if (!(result instanceof Promise)) return;
    setUnsettled((count) => count + 1);
    void result.finally(() => setUnsettled((count) => count - 1));
  }
  return [unsettled > 0, follow];
}

interface TextFormProps {
  readonly label: string;
  readonly action: string;
  readonly initial?: string | undefined;
  readonly optional?: boolean;
  readonly primary?: boolean;
  readonly onSubmit: (text: string) => unknown;
}

export function TextForm({ label, action, initial = '', optional, primary, onSubmit }: TextFormProps) {
  const input = useRef<HTMLInputElement>(null);
  const [isBusy, follow] = useBusy();
  const submit = (event: Event) => {
    event.preventDefault();
    follow(onSubmit(input.current?.value ?? ''));
  };
  return (
    <form class="text-form" onSubmit={submit}>
      <label>
        {label}
        <input ref={input} defaultValue={initial} required={!optional} autocomplete="off" dir="auto" />
      </label>
      <button type="submit" class={primary ? 'primary' : undefined} aria-busy={isBusy}>
        {action}
      </button>
    </form>
  );
}

export function Failure({ error, retry, words }: { error: unknown; retry: () => unknown; words?: Words }) {
  return (
    <div class="spread" role="alert">
      <p>{inPlainWords(error, words)}</p>
      {!isError(error, 'not-found') && <Button onPress={retry}>Retry</Button>}
    </div>
  );
}

interface AwaitProps<T> {
  readonly loaded: Loaded<T>;
  /** What to say if the server has no such thing. */
  readonly whenMissing?: string;
  readonly children: (value: T) => ComponentChildren;
}

/** Shows the loaded value. Until there is one, it shows "Loading…", or the failure with a Retry button. */
export function Await<T>({ loaded, whenMissing, children }: AwaitProps<T>) {
  if (loaded.result) return <>{children(loaded.result.value)}</>;
  if (whenMissing && isError(loaded.failure, 'not-found')) return <p role="alert">{whenMissing}</p>;
  return loaded.failure ? <Failure error={loaded.failure} retry={loaded.reload} /> : <p class="muted">Loading…</p>;
}

interface ButtonProps {
  readonly kind?: 'primary' | 'danger' | undefined;
  /** Without `onPress` the button is greyed. It does not get the `disabled` attribute, which would drop the focus. */
  readonly onPress: (() => unknown) | undefined;
  readonly children: ComponentChildren;
}

export function Button({ kind, onPress, children }: ButtonProps) {
  const [isBusy, follow] = useBusy();
  return (
    <button type="button" class={kind} aria-disabled={!onPress} aria-busy={isBusy} onClick={() => follow(onPress?.())}>
      {children}
    </button>
  );
}

export const ShowMore = ({ more }: { more: (() => Promise<void>) | undefined }) =>
  more ? <Button onPress={more}>Show more</Button> : null;

export function Copyable({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState<string>();
  return (
    <div class="text-form">
      <label>
        {label}
        <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {navigator.clipboard && (
        <Button
          kind="primary"
          onPress={() =>
            navigator.clipboard.writeText(text).then(
              () => setCopied(text),
              () => {},
            )
          }
        >
          {copied === text ? 'Copied' : 'Copy'}
        </Button>
      )}
    </div>
  );
}

export function Countdown({ to }: { to: string }) {
  const seconds = secondsUntil(to, useNow());
  return (
    <span class={seconds <= 10 ? 'clock urgent' : 'clock'} role="timer">
      {describeTimeLeft(seconds)}
    </span>
  );
}
