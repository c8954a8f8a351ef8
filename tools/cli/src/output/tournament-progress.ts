import { type Format, isTieFormat, type PlayedMatch, type TournamentHooks } from '@agon/arena';
import { describeTraining } from './learners.ts';
import { printable, warn } from './printable.ts';
import { progressBar } from './progress-bar.ts';
import { columnsOfSides, columnsOfTable, openResultsFile } from './results-file.ts';

interface Watched {
  readonly seed: string;
  readonly format?: Format;
  readonly games?: number;
  readonly out?: string;
}

/** Draws the progress bar, and writes the results file. */
export function watchTournament({ seed, format, games, out }: Watched) {
  // With the seed, so that an interrupted run can be played again.
  const bar = progressBar(
    '{bar} {value}/{total} matches, {eta_formatted} left, seed {seed}{training}',
  );
  let writeMatch: TournamentHooks['onMatch'];
  let writeTable: TournamentHooks['onTable'];
  const advance = ({ match }: PlayedMatch) => {
    if (!bar.isActive) return;
    if (match > bar.getTotal()) bar.setTotal(match);
    bar.update(match, { training: '' });
  };
  const hooks: TournamentHooks = {
    onStart({ matches, matchesPerRound, sides }) {
      if (out !== undefined && sides > 2) writeTable = openResultsFile(out, columnsOfTable(sides));
      else if (out !== undefined) writeMatch = openResultsFile(out, columnsOfSides(sides));
      if (games !== undefined && matches !== games && !isTieFormat(format)) {
        warn(
          `--games ${games} is rounded to ${matches}, so that every bot plays every scenario equally often.`,
        );
      } else if (matches % matchesPerRound !== 0) {
        const even = Math.ceil(matches / matchesPerRound) * matchesPerRound;
        warn(
          `With --games ${matches} the last round is cut short. With ${even}, all play equally often ${sides > 2 ? 'in each role' : 'from both seats'}.`,
        );
      }
      bar.start(matches, 0, { seed: printable(seed), training: '' });
    },
    onTraining: (progress) => bar.isActive && bar.update({ training: describeTraining(progress) }),
    onMatch(result) {
      writeMatch?.(result);
      advance(result);
    },
    onTable(result) {
      writeTable?.(result);
      advance(result);
    },
  };
  return { hooks, stop: () => bar.stop() };
}
