import type { TurningPoint } from '@agon/analytics/report';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { BotName } from '../parts/bot-name.tsx';

/** What differs between a report's file and the arena's pages. */
export interface Links {
  /** Its reader has the command line and the replays. */
  readonly isFile: boolean;
  bot(name: string): string | undefined;
  turn(point: TurningPoint): string | undefined;
}

export const LinksContext = createContext<Links>({
  isFile: false,
  bot: () => undefined,
  turn: () => undefined,
});

export const useLinks = () => useContext(LinksContext);

/** On one line, and a link if the bot has a page. */
export function ListedBot({ name }: { name: string }) {
  return (
    <a class="bot-link" href={useLinks().bot(name)}>
      <BotName label={name} />
    </a>
  );
}

/** The same within a sentence. */
export function MentionedBot({ name }: { name: string }) {
  return (
    <a class="mention" href={useLinks().bot(name)}>
      <bdi>{name}</bdi>
    </a>
  );
}

/** The first few, with commas between them. */
export function MentionedBots({ names, most = 8 }: { names: readonly string[]; most?: number }) {
  return (
    <>
      {names
        .slice(0, most)
        .map((name, at) => [at > 0 && ', ', <MentionedBot key={at} name={name} />])}
      {names.length > most && ` and ${names.length - most} more`}
    </>
  );
}
