// A contest's settings, in words.
import type { ContestView, EventView } from '@agon/arena/client';
import type { Game } from '@agon/engine';
import { countOf } from '@agon/engine/errors';
import type { ZodObject } from 'zod';
import { formatNumber } from '../../parts/format.ts';

/** Those with no text are left out. */
type Term = readonly [name: string, text: string | false | 0 | null | undefined, note?: string];

const spanOf = (time: number) =>
  time >= 1000 && time % 10 === 0 ? `${formatNumber(time / 1000)} s` : `${formatNumber(time)} ms`;

export function Terms({ title, terms }: { title: string; terms: readonly Term[] }) {
  const given = terms.filter(([, text]) => text);
  if (given.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <dl class="terms">
        {given.map(([name, text, note]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {text} {note && <span class="muted">· {note}</span>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function limitsOf(
  contest: ContestView,
  { takesUploads, uploadLimits, runtimes }: EventView,
): Term[] {
  const { timeLimit, budget, memoryMiB, connected } = contest;
  const { decisionMs, openingMs = [], bankMs, lateMs, setupMs } = timeLimit;
  const { files, packedMiB, unpackedMiB } = uploadLimits;
  return [
    ['A decision', `${spanOf(decisionMs)} of CPU time`],
    [
      openingMs.length === 1 ? 'The first' : `The first ${openingMs.length}`,
      openingMs.map(spanOf).join(', '),
    ],
    ['Setting up', setupMs && spanOf(setupMs)],
    ['Bank', bankMs && `${spanOf(bankMs)} a match, for decisions that run over`],
    ['Late answers', lateMs && `Penalised, but the bot plays on, up to ${spanOf(lateMs)}`],
    [
      'Search budget',
      budget.steps ? countOf(budget.steps, 'step') : budget.ms && spanOf(budget.ms),
    ],
    ['Memory', takesUploads && `${formatNumber(memoryMiB)} MiB`],
    [
      'Uploads',
      takesUploads
        ? `${countOf(files, 'file')} and ${unpackedMiB} MiB, or ${packedMiB} MiB packed`
        : 'Not taken',
    ],
    ['Runtimes', takesUploads && runtimes.join(', ')],
    [
      'Connected bots',
      connected
        ? `Charged wall time. The first ${spanOf(connected.latencyMs)} of an answer are free, and each match has a bank of ${spanOf(connected.bankMs)}, with ${spanOf(connected.graceMs)} more for reconnecting`
        : 'Not taken',
    ],
  ];
}

export function finalsOf({ finals }: ContestView): Term[] {
  if (!finals) return [['Format', 'None: the ladder is the result']];
  const { format, top, connected, house } = finals;
  return [
    ['Format', format[0].toUpperCase() + format.slice(1).replace('-', ' ')],
    ['Finalists', `The best bot of each of the top ${countOf(top, 'team')}, seeded by the ladder`],
    ['Connected bots', connected ? 'Take part, and lose if they are away' : 'Do not take part'],
    ['House bots', house ? 'Take part' : 'Only fill a table'],
  ];
}

/** The options that all of these scenarios share. */
export function optionsOf(
  scenarios: readonly { readonly options: unknown }[],
  game?: Game,
): Term[] {
  const all = scenarios.map(({ options }) => (options ?? {}) as Record<string, unknown>);
  const fields = (game?.options as ZodObject | undefined)?.shape;
  const textOf = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  return Object.entries(all[0] ?? {})
    .map(([name, value]) => [name, textOf(value), fields?.[name]?.description] as const)
    .filter(([name, text]) => all.every((other) => textOf(other[name]) === text));
}
