import { SingleBar } from 'cli-progress';

/** It draws on stderr, and only if that is a terminal. */
export function progressBar(format: string): SingleBar {
  return new SingleBar({
    format,
    barsize: 20,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 200,
    gracefulExit: false,
  });
}
