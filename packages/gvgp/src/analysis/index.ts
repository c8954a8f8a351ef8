import type { Analysis } from '@agon/engine';
import type { GvgpReferee } from '../referee.ts';
import type { Gvgp } from '../types.ts';
import { GLOSSARY } from './glossary.ts';
import { MatchObserver } from './observer.ts';

export const analysis: Analysis<Gvgp> = {
  glossary: GLOSSARY,
  openingTurns: 60,
  isMishap: (name) => /^(get killed by|losses) /.test(name),
  observe: (referee, log) => new MatchObserver(referee as GvgpReferee, log),
};
