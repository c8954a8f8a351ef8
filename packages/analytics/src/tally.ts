// It imports nothing, so that a page can load it alone.

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export const gamesOf = ({ wins, draws, losses }: Tally) => wins + draws + losses;
export const pointsOf = ({ wins, draws }: Tally) => wins + draws / 2;
