import { describeFault, type LearnerReport, type TrainingProgress } from '@agon/arena';
import { countOf } from '@agon/engine';
import { printable } from './printable.ts';

/** For the end of a progress bar. */
export function describeTraining({ name, event, episodes }: TrainingProgress): string {
  return printable(`, ${name} trains for ${event} (${episodes})`);
}

/** What a learner's results do not show, if it lost its memory. */
export function describeLoss({ name, processesLost }: LearnerReport): string {
  if (processesLost === 0) return '';
  return `${name} lost its process ${countOf(processesLost, 'time')}, and with it all that it had learnt and not saved.`;
}

function describeEpisodes({ name, episodes, events }: LearnerReport): string {
  if (events.length === 0) return '';
  const counts = events.map((event) => event.episodes);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const each = fewest === most ? most : `${fewest} to ${most}`;
  const split = events.length > 1 ? `, ${each} for each of ${events.length} events` : '';
  return `${name} trained for ${countOf(episodes, 'episode')}${split}.`;
}

export function describeLearners(learners: readonly LearnerReport[]): string {
  const lines = learners.flatMap((learner) => {
    const { name, faults, firstFault } = learner;
    const told = [describeEpisodes(learner), describeLoss(learner)].map(printable);
    if (!firstFault) return told;
    const where = `${countOf(faults, 'episode')} of training, as in ${firstFault.scenario} with seed ${firstFault.seed}`;
    return [
      ...told,
      printable(`${name} had a fault in ${where}:`),
      describeFault(name, firstFault),
    ];
  });
  return lines.filter(Boolean).join('\n');
}
