import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { randomMove } from '../actions.ts';
import { parseTalk } from '../talk/parse.ts';
import { sitDown } from '../testing/table.ts';
import { entriesOf } from './entries.ts';
import { lastSpeakers, live, seen, whole } from './picture.ts';
import { phrasesFor } from './play/phrases.ts';
import { describeSituation, lastOutcome } from './situation.ts';
import { newsBetween } from './speech/news.ts';
import { suspicionsIn } from './suspicions.ts';

const seenBy = (referee, seat) =>
  seen({
    seat,
    briefing: referee.briefing(seat),
    view: referee.view(seat),
    publicView: referee.publicView(),
  });

/** Ann has proposed herself and Bob, and the table is about to talk. */
function talkingTable() {
  const table = sitDown(5, { talk: 10, spies: '1,3' });
  table.play(() => [0, 1]);
  const round = (says) => table.play((seat) => ({ move: null, say: says[seat] ?? [] }));
  return { ...table, round };
}
const odds = (seat, chance) => ({ kind: 'odds', spies: [[seat, chance]] });

test('each picture has the roles that its viewer may know, and all of them at the end', () => {
  const { referee, vote } = sitDown(5, { spies: '1,3' });
  const all = ['resistance', 'spy', 'resistance', 'spy', 'resistance'];
  expect(whole(referee).roles).toEqual(all);
  expect(seenBy(referee, 3).roles).toEqual(all);
  expect(seenBy(referee, 2).roles).toEqual([null, null, 'resistance', null, null]);
  expect(live(referee.publicView()).roles).toEqual([null, null, null, null, null]);
  for (let attempt = 0; attempt < 5; attempt++) vote([]);
  expect(seenBy(referee, 2).roles).toEqual(all);
  expect(live(referee.publicView()).roles).toEqual(all);
});

test.each([5, 6, 7, 8, 9, 10])(
  'over a game of %i, pictures stay as they were taken, the feed loses no remark, and the bots understand every phrase on offer',
  (seats) => {
    const { referee, play } = sitDown(seats, { talk: 2 }, `seed ${seats}`);
    const random = new Random('moves', String(seats));
    const messages = ['Bob is a spy', odds(0, 0.5), { kind: 'vouch', seats: [2] }];
    const taken = [];
    while (referee.toAct().length > 0) {
      const actions = referee.roles.map((_, seat) => ({
        move: randomMove(referee.briefing(seat), referee.view(seat), random),
        say: [random.pick(messages), random.pick(messages)],
      }));
      const { leader, team } = play((seat) => actions[seat]);
      const picture = whole(referee);
      taken.push([picture, JSON.stringify(picture)]);
      const spectators = live(referee.publicView());
      for (const it of [picture, spectators]) {
        const listed = entriesOf(it).flatMap((entry) => entry.remarks ?? []);
        expect(listed.length + it.remarksMissed).toBe(referee.publicView().remarkCount);
      }
      expect(entriesOf(spectators).at(-1).key).toBe(entriesOf(picture).at(-1).key);
      for (const phrase of phrasesFor(spectators, 1)) {
        const scene = { names: picture.table.names, speaker: 1, leader, team };
        expect(parseTalk(phrase, scene)).toHaveLength(1);
      }
    }
    for (const [picture, asTaken] of taken) expect(JSON.stringify(picture)).toBe(asTaken);
  },
);

test('bare odds take one entry of the feed, however many there are, and a run of words another', () => {
  const { referee, round } = talkingTable();
  round([[odds(1, 0.9), 'Hello', 'again'], [odds(0, 0.2)], [{ ...odds(0, 0.1), text: 'Hardly' }]]);
  round([[odds(1, 0.8)]]);
  expect(entriesOf(whole(referee)).map((it) => [it.kind, it.remarks?.length])).toEqual([
    ['mission', undefined],
    ['proposal', undefined],
    ['odds', 3],
    ['speech', 2],
    ['speech', 1],
  ]);
});

test('the last speakers are those of the last round, until the vote is counted', () => {
  const { referee, round, play } = talkingTable();
  round([['One'], [], [], ['Two']]);
  round([[], ['Three'], ['Four', 'Five']]);
  round([]);
  expect(lastSpeakers(whole(referee).view)).toEqual([1, 2]);
  play(() => false);
  expect(lastSpeakers(whole(referee).view)).toEqual([]);
});

test("suspicions come from a seat's notes, and else from its latest claims", () => {
  const { referee, round } = talkingTable();
  round([['Bob is a spy', 'I trust Cy'], ['Ann is a spy'], ['Dee or Eve is a spy', odds(0, 0.3)]]);
  round([['I trust Bob']]);
  const noted = [0.1, 0, 1, null, 0.5];
  expect(suspicionsIn(whole(referee), [undefined, { suspicions: noted }]).slice(0, 3)).toEqual([
    { source: 'talk', of: [null, 'trusted', 'trusted', null, null] },
    { source: 'notes', of: noted },
    { source: 'talk', of: [0.3, null, null, 'perhaps', 'perhaps'] },
  ]);
});

test.each([
  [null],
  ['suspicions'],
  [[0, 0, 0, 0, 0]],
  [{ suspicions: 'abcde' }],
  [{ suspicions: { length: 5 } }],
  [{ suspicions: [0, 0] }],
  [{ suspicions: [0, 0, 0, 0, 80] }],
  [{ suspicions: [0, 0, 0, 0, '1'] }],
  [{ suspicions: [0, 0, 0, 0, Number.NaN] }],
])('the note %j holds no suspicions', (note) => {
  expect(suspicionsIn(whole(sitDown().referee), [note])[0].source).toBe('talk');
});

test('the sentence follows the game, and speaks to a player', () => {
  const { referee, play, vote } = sitDown(7, { spies: '0,1,2' });
  const told = (reader) => [
    lastOutcome(whole(referee))?.text,
    describeSituation(whole(referee), reader),
  ];
  expect(told()).toEqual([undefined, 'Ann is picking 2 for mission 1.']);
  expect(told(0)[1]).toBe('You lead. Pick 2 for mission 1.');
  vote([0, 1, 2, 3]);
  expect(told(1)).toEqual(['Team approved, 4 to 3', 'You and Ann are on mission 1.']);
  play(() => 'sabotage');
  expect(told()[0]).toBe('Mission 1 failed');
  for (let attempt = 1; attempt < 5; attempt++) vote([0]);
  play(() => [5, 6, 0]);
  expect(told(6)).toEqual([
    'Last team rejected, 6 to 1',
    'Fay proposes you, Fay and Ann. Everyone votes. One more rejection, and the spies win.',
  ]);
});

test('a line is news once, as chat or as a remark, and a jump brings none', () => {
  const { referee, round, play, vote } = talkingTable();
  const moment = (...chat) => ({ picture: whole(referee), chat });
  const hello = { seat: 2, text: 'Hello' };
  const [start, written] = [moment(), moment(hello)];
  expect(newsBetween(start, written)).toEqual([hello]);
  expect(newsBetween(written, written)).toEqual([]);
  round([[odds(1, 0.5), { kind: 'vouch', seats: [1] }], [], ['Hello']]);
  expect(newsBetween(written, moment())).toEqual([{ seat: 0, text: 'I trust Bob.' }]);
  expect(newsBetween(moment(), start)).toBeNull();
  round([]);
  play(() => false);
  vote([]);
  expect(newsBetween(start, moment())).toBeNull();
});
