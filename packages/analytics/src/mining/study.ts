import type { League } from './field/league.ts';
import type { Outcomes } from './field/outcomes.ts';
import type { Inquiry } from './statistics/inquiry.ts';
import type { Identities } from './styles/identity.ts';
import type { Atlas } from './tallies/atlas.ts';
import type { Dossier } from './tallies/dossier.ts';
import type { Vocabulary } from './tallies/vocabulary.ts';

/** What the parts of a report share. */
export interface Study {
  readonly vocabulary: Vocabulary;
  readonly inquiry: Inquiry;
  readonly outcomes: Outcomes;
  readonly league: League;
  readonly identities: Identities;
  readonly botAtlas: Atlas;
  /** All the bots, and those with enough games. These come first, in the order of their ratings. */
  readonly ranked: readonly Dossier[];
  readonly placed: readonly Dossier[];
  readonly lineages: readonly (readonly string[])[];
}
