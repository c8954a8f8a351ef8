interface SwitchProps<Value extends string> {
  readonly label: string;
  /** By value, its words. */
  readonly options: Partial<Record<Value, string>>;
  readonly value: Value;
  onChange(value: Value): void;
}

/** A choice among a few ways to show something. */
export function Switch<Value extends string>(props: SwitchProps<Value>) {
  return (
    <fieldset class="segments" aria-label={props.label}>
      {(Object.keys(props.options) as Value[]).map((value) => (
        <button
          key={value}
          type="button"
          class="plain"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {props.options[value]}
        </button>
      ))}
    </fieldset>
  );
}
