interface ChoiceProps {
  readonly label: string;
  /** Each option's value and text. */
  readonly options: readonly (readonly [string, string])[];
  readonly value: string;
  choose(value: string): void;
}

/** A choice of what a page shows. */
export const Choice = ({ label, options, value, choose }: ChoiceProps) => (
  <label class="inline">
    {label}
    <select value={value} onChange={(event) => choose(event.currentTarget.value)}>
      {options.map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  </label>
);
