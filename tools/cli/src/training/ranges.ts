// What the settings of a run may be, whether they come from flags or from a checkpoint.
export const METHODS = ['one-ply', 'search', 'q-learning', 'monte-carlo'] as const;

export const RANGES = {
  width: [4, 512],
  seats: [1, 10],
  games: [1, 1e5],
  budget: [1, 1e6],
  rate: [1e-6, 1],
} as const;
