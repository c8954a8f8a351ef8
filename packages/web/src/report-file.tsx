// A report with no arena: the event, each bot and the viewer, in a page that holds them all.
import './styles/index.css';
import type { Report } from '@agon/analytics/report';
import { decodeReplay } from '@agon/engine';
import { useMemo } from 'preact/hooks';
import { BotName } from './parts/bot-name.tsx';
import { formatNumber } from './parts/format.ts';
import { Guard, Notice, WhenLoaded } from './parts/notice.tsx';
import { save } from './parts/save.ts';
import { useLoaded } from './parts/use-loaded.ts';
import { BotAnalysis } from './report/bot-analysis.tsx';
import { describeSource, EventAnalysis } from './report/event-analysis.tsx';
import { type Links, LinksContext } from './report/links.tsx';
import { hashOf, useView } from './report/use-view.ts';
import { Logo } from './shell/logo.tsx';
import { showAlone, unpack } from './shell/lone-page.tsx';
import { ThemeButton } from './shell/theme.tsx';
import { describeTally } from './standings/figures.ts';
import { type GameScript, withDrawing } from './viewer/game-module.ts';
import { ReplayViewer } from './viewer/replay-viewer.tsx';

/** What the element `report` holds. */
interface Contents {
  readonly report: Report;
  /** The matches that the elements `replay-0` and onwards hold. */
  readonly replays: readonly string[];
}

function Page({ script }: { script?: GameScript }) {
  const loaded = useLoaded<Contents>('report', async () =>
    JSON.parse(new TextDecoder().decode(await unpack('report'))),
  );
  return (
    <WhenLoaded loaded={loaded} failure="This report cannot be opened">
      {(contents) => <Views {...contents} script={script} />}
    </WhenLoaded>
  );
}

function Views({ report, replays, script }: Contents & { script?: GameScript }) {
  const { bot, match, turn } = useView();
  const links = useMemo((): Links => {
    const names = new Set(report.bots.map(({ name }) => name));
    return {
      isFile: true,
      bot: (name) => (names.has(name) ? hashOf({ bot: name }) : undefined),
      turn: ({ match, turn }) => (replays.includes(match) ? hashOf({ match, turn }) : undefined),
    };
  }, [report]);
  return (
    <LinksContext value={links}>
      <header class="top-bar standalone report-bar">
        <a class="brand" href={hashOf({})}>
          <Logo />
          <span>{document.title}</span>
        </a>
        <BotPicker report={report} chosen={bot} />
        <ThemeButton />
      </header>
      <main tabIndex={-1}>
        <Guard title="This part of the report cannot be shown" subject={match ?? bot}>
          {match !== undefined ? (
            <Match key={location.hash} {...{ match, turn, script }} at={replays.indexOf(match)} />
          ) : bot !== undefined ? (
            <Bot key={bot} report={report} name={bot} />
          ) : (
            <div class="report">
              <header>
                <h1>Report on {document.title}</h1>
                <p class="muted">{describeSource(report)}</p>
              </header>
              <EventAnalysis report={report} />
            </div>
          )}
        </Guard>
      </main>
    </LinksContext>
  );
}

function BotPicker({ report: { bots }, chosen }: { report: Report; chosen?: string }) {
  const optionsOf = (isPlaced: boolean) =>
    bots.map(
      ({ name, hasEnoughGames }, at) =>
        hasEnoughGames === isPlaced && (
          <option key={name} value={at}>
            {name}
          </option>
        ),
    );
  return (
    <select
      aria-label="Report on"
      value={bots.findIndex(({ name }) => name === chosen)}
      onChange={({ currentTarget: { value } }) => {
        location.hash = hashOf({ bot: bots[Number(value)]?.name });
      }}
    >
      <option value={-1}>{chosen === undefined ? 'Choose a bot' : 'All the bots'}</option>
      {optionsOf(true)}
      {bots.some((it) => !it.hasEnoughGames) && (
        <optgroup label="With few games">{optionsOf(false)}</optgroup>
      )}
    </select>
  );
}

function Missing({ what }: { what: string }) {
  return (
    <Notice title={`This report has no such ${what}`}>
      <a href={hashOf({})}>Go to its start</a>
    </Notice>
  );
}

function Bot({ report, name }: { report: Report; name: string }) {
  const place = report.bots.findIndex((it) => it.name === name);
  if (place < 0) return <Missing what="bot" />;
  const bot = report.bots[place];
  return (
    <div class="report">
      <header>
        <a href={hashOf({})}>All the bots</a>
        <h1>
          <BotName label={name} />
        </h1>
        <p class="muted">
          Number {formatNumber(place + 1)} of {formatNumber(report.bots.length)}, with{' '}
          {describeTally(bot)}.
        </p>
      </header>
      <BotAnalysis bot={bot} features={report.features} />
    </div>
  );
}

interface MatchProps {
  readonly match: string;
  /** Its place in `Contents.replays`. */
  readonly at: number;
  readonly turn?: number;
  readonly script?: GameScript;
}

function Match({ match, at, turn, script }: MatchProps) {
  const loaded = useLoaded(script && at >= 0 ? at : null, async () => {
    const bytes = await unpack(`replay-${at}`);
    return { bytes, replay: decodeReplay(bytes, match), module: withDrawing(script as GameScript) };
  });
  if (!script || at < 0) return <Missing what="replay" />;
  return (
    <div class="stack report-match">
      <h1 class="clip">{match}</h1>
      <WhenLoaded loaded={loaded} failure="This replay cannot be opened">
        {({ bytes, replay, module }) => (
          <ReplayViewer
            {...{ replay, module }}
            links={replay.players.map((bot) => hashOf({ bot }))}
            // With a page of its own, the viewer leaves the address alone.
            page={hashOf({ match })}
            start={turn === undefined ? undefined : { turn: Math.min(turn, replay.actions.length) }}
            onSave={() => save('replay.agon', bytes)}
          />
        )}
      </WhenLoaded>
    </div>
  );
}

/** Without the game's script there is no viewer. */
export const show = (script?: GameScript) => showAlone(<Page script={script} />);
