import { Field } from '../parts/form.tsx';
import { useStore } from '../parts/store.ts';
import { ownName } from './keys.ts';

/** With a placeholder, it may be left empty. */
export function NameField({ placeholder }: { placeholder?: string }) {
  return (
    <Field
      label="Your name"
      value={useStore(ownName)}
      placeholder={placeholder}
      required={placeholder === undefined}
      maxLength={40}
      onInput={({ currentTarget }) => ownName.set(currentTarget.value)}
    />
  );
}
