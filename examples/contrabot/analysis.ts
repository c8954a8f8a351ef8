// What `agon report` learns of a match. It is optional: without it, a report goes by actions and scores.
import type { Analysis } from 'agon';
import type { Contrabot } from './types.ts';

export const analysis: Analysis<Contrabot> = {
  glossary: {
    'smuggle under a known code': 'Sends contraband with a code that its contact has seen.',
    'smuggle under a new code': 'Sends contraband with a code that its contact has not seen.',
    'reuse a seized code': 'Open after a seizure, from which the inspector has learned the code.',
  },
  observe: (referee, log) => ({
    beforeTurn(seats, boxes) {
      for (const seat of seats) {
        const { contact, code: last, fate } = referee.view(seat);
        const { code, contraband } = boxes[seat];
        const isKnown = contact.includes(code);
        // An atom is logged whenever it is open, so that its rate is a share of real chances.
        log.atom(seat, `smuggle under a ${isKnown ? 'known' : 'new'} code`, contraband);
        if (fate === 'seized') log.atom(seat, 'reuse a seized code', code === last);
        log.share(seat, 'boxes that are empty', Number(!contraband), 1);
        log.quirk(seat, 'tiles changed', (code ^ last).toString(2).replaceAll('0', '').length);
      }
    },
    signals(seat) {
      const { scores } = referee.outcome();
      return [scores[seat] - scores[1 - seat]];
    },
  }),
};
