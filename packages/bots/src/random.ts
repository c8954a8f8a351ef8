import type { BotDefinition } from '@agon/engine';

export const randomBot: BotDefinition = {
  id: 'random',
  summary: 'Plays any legal action',
  create: ({ game, briefing, random }) => ({
    act: (view) => game.randomAction(briefing, view, random),
  }),
};
