import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';

/** A screen's heading. It takes the focus, so that a screen reader announces the new screen. */
export function Title({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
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

interface TextFormProps {
  readonly label: string;
  readonly action: string;
  readonly initial?: string | undefined;
  readonly optional?: boolean;
  readonly primary?: boolean;
  readonly onSubmit: (text: string) => void;
}

export function TextForm({ label, action, initial = '', optional, primary, onSubmit }: TextFormProps) {
  const input = useRef<HTMLInputElement>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit(input.current?.value ?? '');
  };
  return (
    <form class="text-form" onSubmit={submit}>
      <label>
        {label}
        <input ref={input} defaultValue={initial} required={!optional} autocomplete="off" dir="auto" />
      </label>
      <button type="submit" class={primary ? 'primary' : undefined}>
        {action}
      </button>
    </form>
  );
}

export const Loading = () => <p class="muted">Loading…</p>;
