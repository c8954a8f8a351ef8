import type { Analysis } from '@agon/engine';
import { Advisor } from '../advisor.ts';
import type { PlanetWarsReferee } from '../referee.ts';
import type { PlanetWars } from '../types.ts';
import { Conduct } from './conduct.ts';
import { GLOSSARY } from './glossary.ts';
import { Outlook } from './outlook.ts';
import { Survey } from './survey.ts';

export const analysis: Analysis<PlanetWars> = {
  glossary: GLOSSARY,
  openingTurns: 20,
  observe(referee, log) {
    const { state } = referee as PlanetWarsReferee;
    const survey = new Survey(state);
    const outlook = new Outlook(state, survey);
    const advisor = new Advisor(state.galaxy);
    const conducts = [1, 2].map(
      (player) => new Conduct(player, state, survey, outlook, advisor, log),
    );
    survey.describe(log);
    return {
      beforeTurn(seats, actions) {
        for (const seat of seats) conducts[seat].beforeTurn(actions[seat]);
      },
      afterTurn() {
        outlook.update();
        for (const conduct of conducts) conduct.afterTurn();
      },
      signals: (seat) => outlook.signals[seat],
    };
  },
};
