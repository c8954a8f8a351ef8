import './report.css';
import type { Finding, FindingKind } from '@agon/analytics/report';
import { Few } from './few.tsx';
import { MentionedBot } from './links.tsx';
import { splitAtNames } from './mentions.ts';

export const ofKinds = (findings: readonly Finding[], ...kinds: FindingKind[]) =>
  findings.filter(({ kind }) => kinds.includes(kind));

/** The weightiest, and only one of a kind, so that ten unfair maps do not crowd out the rest. */
export const headlinesOf = (findings: readonly Finding[], count: number) =>
  findings
    .filter(({ kind }, at) => findings.findIndex((it) => it.kind === kind) === at)
    .slice(0, count);

interface FindingsProps {
  readonly findings: readonly Finding[];
  /** How many show at first. */
  readonly most?: number;
  /** The bot whose page this is, which needs no link. */
  readonly own?: string;
}

export function Findings({ findings, most = 3, own }: FindingsProps) {
  if (findings.length === 0) return null;
  return (
    <Few items={findings} most={most} noun="findings">
      {(shown) => (
        <ul class="findings">
          {shown.map(({ text, bots }) => (
            <li key={text}>
              {splitAtNames(text, bots).map((part, at) =>
                at % 2 && part !== own ? <MentionedBot key={at} name={part} /> : part,
              )}
            </li>
          ))}
        </ul>
      )}
    </Few>
  );
}
