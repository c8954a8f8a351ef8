export const VERDICTS = { won: 'Won', drawn: 'Drew', lost: 'Lost', resigned: 'Resigned' };
