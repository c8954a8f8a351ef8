import type { Rule, Ruling } from './rulings.ts';

interface RulingButtonProps {
  readonly ruling: Ruling;
  readonly rule: Rule;
  /** In a list, whom it is about. */
  readonly subject?: string;
}

export function RulingButton({ ruling, rule, subject }: RulingButtonProps) {
  return (
    <button
      type="button"
      aria-label={subject && `${ruling.verb}: ${subject}`}
      onClick={() => rule(ruling)}
    >
      {ruling.verb}
    </button>
  );
}
