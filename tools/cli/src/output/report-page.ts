// One HTML file that holds a report, its views, and the viewer with the replays of its turning points.
import type { Report } from '@agon/analytics/report';
import { InputError } from '@agon/engine';
import { bundleForBrowser } from '../site.ts';
import { lonePage, packed } from './lone-page.ts';

interface ReportPageOptions {
  readonly title: string;
  readonly gameSpec: string;
  /** Replay files, by `TurningPoint.match`. */
  readonly replays: ReadonlyMap<string, Uint8Array>;
}

/** Further digits would show nowhere, and would be most of the file. */
const shorten = (_: string, value: unknown) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(5)) : value;

/** A game that does not build for a browser gets its report with no viewer. */
export async function reportPage(report: Report, options: ReportPageOptions): Promise<string> {
  const { title, gameSpec } = options;
  const withViewer = options.replays.size > 0 ? await codeWithViewer(gameSpec) : undefined;
  const replays = withViewer ? [...options.replays] : [];
  const contents = { report, replays: replays.map(([match]) => match) };
  return lonePage({
    kind: 'report',
    title,
    code: withViewer ?? (await bundleForBrowser(gameSpec, 'gameless')),
    data: [
      packed('report', JSON.stringify(contents, shorten)),
      ...replays.map(([, bytes], at) => packed(`replay-${at}`, bytes)),
    ],
  });
}

async function codeWithViewer(gameSpec: string): Promise<string | undefined> {
  try {
    return await bundleForBrowser(gameSpec, 'reported');
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
