// Asks every question of what a miner has gathered.
import { countOf } from '@agon/engine';
import type { BotReport, Finding, Report, Skipped } from '../report/types.ts';
import { ENOUGH_GAMES } from '../report/wording.ts';
import { testBehaviours } from './bots/behaviours.ts';
import { Circumstances } from './bots/circumstances.ts';
import { Profiles } from './bots/profiles.ts';
import { compareVersions } from './bots/versions.ts';
import { surveyField } from './field/field.ts';
import { type GivenRating, League } from './field/league.ts';
import { Outcomes } from './field/outcomes.ts';
import { describeLevels } from './game/levels.ts';
import { suspenseFindings } from './game/suspense.ts';
import type { Miner } from './miner.ts';
import { Inquiry } from './statistics/inquiry.ts';
import { clusterFindings, clusterStyles, MOST_CLUSTERS } from './styles/clusters.ts';
import { identityFindings } from './styles/identity.ts';
import type { Dossier } from './tallies/dossier.ts';

const BOARDS_OF_THE_FIELD = 8;
const BOARDS_OF_A_BOT = 3;
const BEHAVIOURS_TOLD = 3;

export interface ReportOptions {
  /** For each bot that has several, the names of its versions, the oldest first. */
  readonly lineages?: readonly (readonly string[])[];
  /** A ladder's own, in place of those that the matches give. */
  readonly ratings?: readonly GivenRating[];
  readonly skipped?: Skipped;
}

/** What the parts of a report share. */
interface Study {
  readonly miner: Miner;
  readonly inquiry: Inquiry;
  readonly outcomes: Outcomes;
  readonly league: League;
  /** All the bots, and those with enough games, the best first. */
  readonly ranked: readonly Dossier[];
  readonly placed: readonly Dossier[];
  readonly lineages: readonly (readonly string[])[];
}

export async function compileReport(miner: Miner, options: ReportOptions): Promise<Report> {
  const { table, vocabulary, dossiers, game } = miner;
  const { lineages = [], skipped = { damaged: 0, named: [], others: [] } } = options;
  const inquiry = new Inquiry();
  const outcomes = new Outcomes(table);
  const league = await League.of(table, inquiry, options.ratings);
  const ranked = league.names.map((name) => dossiers[table.bots.find(name)]);
  const placed = ranked.filter(({ games }) => games >= ENOUGH_GAMES);
  const study = { miner, inquiry, outcomes, league, ranked, placed, lineages };

  const isPlaced = (name: string) => dossiers[table.bots.find(name)].games >= ENOUGH_GAMES;
  const field = surveyField(outcomes, league, isPlaced, inquiry);
  const styles = describeStyles(study);
  const { levels, findings: ofAtoms } = describeLevels(
    outcomes,
    vocabulary,
    league,
    ranked,
    placed,
  );
  const suspense = miner.suspense.report();
  const profiles = new Profiles(
    vocabulary,
    game.analysis?.glossary ?? {},
    ranked,
    placed,
    league,
    inquiry,
  );
  const bots = describeBots(study, profiles, styles.byBot);
  return {
    game: game.id,
    matches: table.size,
    repeats: table.repeats,
    skipped,
    tests: inquiry.tests,
    findings: [...field.findings, ...styles.findings, ...suspenseFindings(suspense), ...ofAtoms],
    features: profiles.features,
    field: field.field,
    styles: styles.report,
    play: {
      ...levels,
      suspense,
      depth: null,
      heat: miner.fieldAtlas.mapsOf(0, BOARDS_OF_THE_FIELD),
    },
    bots,
  };
}

function describeStyles({ miner, inquiry, placed, lineages }: Study) {
  if (placed.length < 2) return { report: null, findings: [], byBot: new Map() };
  const { vocabulary, identities } = miner;
  // A partition stands only if all its pairs do, so each number of clusters is one test for each feature.
  const bar = inquiry.bar('styles', 1 + 2 * MOST_CLUSTERS * vocabulary.behaviours.length);
  const map = clusterStyles(placed, vocabulary, bar);
  const { overall, byBot } = identities.trial();
  const copies = identities.nearCopies((a, b) =>
    lineages.some((it) => it.includes(a) && it.includes(b)),
  );
  return {
    report: { ...map, identity: overall },
    findings: [...copies, ...clusterFindings(map), ...identityFindings(overall, bar)],
    byBot,
  };
}

function describeBots(
  study: Study,
  profiles: Profiles,
  identities: ReadonlyMap<string, BotReport['identity']>,
): BotReport[] {
  const { miner, inquiry, outcomes, ranked, placed } = study;
  const { table, vocabulary } = miner;
  const circumstances = new Circumstances(
    outcomes,
    placed.map(({ name }) => table.bots.find(name)),
    inquiry,
  );
  const behaviours = new Map(placed.map((bot) => [bot, testBehaviours(outcomes, bot, vocabulary)]));
  const behaviourBar = inquiry.bar('behaviours', [...behaviours.values()].flat().length);
  const fallBar = inquiry.bar(
    'turning points',
    placed.reduce((sum, { falls }) => sum + falls.tests, 0),
  );
  const predecessors = predecessorsOf(study);
  const versionBar = inquiry.bar(
    'versions',
    predecessors.size * (vocabulary.behaviours.length + 2),
  );

  return ranked.map((dossier) => {
    const { name, falls } = dossier;
    const bot = table.bots.find(name);
    const rows = outcomes.rowsOfBot[bot];
    const [losses, draws, wins] = [0, 0.5, 1].map(
      (points) => rows.filter((row) => table.rows.points[row] === points).length,
    );
    const { profile, findings: contrasts } = profiles.of(dossier);
    const predecessor = predecessors.get(dossier);
    const version =
      predecessor && compareVersions(outcomes, vocabulary, [predecessor, dossier], versionBar);
    const hasEnoughGames = behaviours.has(dossier);
    const habits = (behaviours.get(dossier) ?? [])
      .filter(({ z }) => z > behaviourBar)
      .sort((a, b) => b.z - a.z);
    const findings = [
      ...faultFindings(dossier, losses),
      ...(version?.findings ?? []),
      ...circumstances.findings(bot),
      ...contrasts,
      ...habits.slice(0, BEHAVIOURS_TOLD).map(({ finding }) => finding),
      ...falls.findings(name, fallBar),
    ];
    return {
      ...{ name, games: rows.length, wins, draws, losses, hasEnoughGames },
      findings: hasEnoughGames ? findings : [],
      profile,
      breakdowns: circumstances.breakdowns(bot),
      course: falls.course(),
      turningPoints: falls.sharpest,
      identity: identities.get(name) ?? null,
      version: version?.change ?? null,
      heat: miner.botAtlas.mapsOf(bot, BOARDS_OF_A_BOT),
    };
  });
}

/** For each version, the latest before it that has played. */
function predecessorsOf({ miner: { dossiers, table }, lineages }: Study): Map<Dossier, Dossier> {
  return new Map(
    lineages.flatMap((names) => {
      const versions = names.map((name) => dossiers[table.bots.find(name)]).filter(Boolean);
      return versions.slice(1).map((version, at) => [version, versions[at]] as const);
    }),
  );
}

function faultFindings({ name, lossesByFault }: Dossier, losses: number): Finding[] {
  const kinds = [...lossesByFault].sort((a, b) => b[1] - a[1]);
  const count = kinds.reduce((sum, [, it]) => sum + it, 0);
  if (count === 0) return [];
  const list = kinds.map(([kind, it]) => (kinds.length > 1 ? `${it} ${kind}` : kind)).join(', ');
  return [
    {
      kind: 'fault',
      bots: [name],
      text: `It had a fault (${list}) in ${count} of its ${countOf(losses, 'loss', 'losses')}.`,
    },
  ];
}
