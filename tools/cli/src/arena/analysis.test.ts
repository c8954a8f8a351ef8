import { expect } from '@jest/globals';
import { arenas, eventually, hintBot, testWithSandbox } from '../../fixtures/arena.mjs';

const { serve, write, json } = arenas();
const IDLE = hintBot('reply["action"] = []');

testWithSandbox()(
  "the arena's analysis follows the public matches, and compares a bot with its last version",
  async () => {
    write('closed/HUSHED.txt', 'P 1 0 1 100 5\nP 9 9 2 100 5\nP 4 1 0 10 2\n');
    const server = await serve(
      `contests:
  pw:
    game: planet-wars
    options: { turns: 12 }
    hidden: { map: closed }
    house: [random, dual]
    ladder: { settle: 150 }`,
      ['--store', 'analysed.db'],
    );
    const team = await server.join('Owls');
    const analysisOnce = (isReady) =>
      eventually(async () => {
        const answer = await server.get('/api/contests/pw/analysis');
        return answer.status === 'ready' && isReady(answer.report) && answer;
      });
    const playedBy = ({ id }) =>
      eventually(async () => (await server.get(`/api/bots/${id}`)).rating?.games >= 150);
    await playedBy(await server.upload('pw', team, hintBot()));
    const idle = await server.upload('pw', team, IDLE);
    await playedBy(idle);
    await server.admin('pause');

    const answer = await analysisOnce(({ play }) => play.depth !== null);
    const own = await server.get(`/api/bots/${idle.id}/analysis`);
    expect(JSON.stringify([answer, own])).not.toContain('HUSHED');
    expect(answer.report.skipped.others).toContainEqual({
      reason: 'on hidden maps or games',
      count: expect.any(Number),
    });
    expect(answer.ids).toContainEqual(['Owls/main@2', idle.id]);
    const changed = own.report.version.features.map(({ feature }) => own.features[feature].name);
    expect([own.report.version.previous, changed]).toEqual([
      'Owls/main@1',
      expect.arrayContaining(['wait']),
    ]);
    expect(JSON.stringify(json('report analysed.db'))).not.toContain('HUSHED');

    await server.admin('contests/pw/reveal');
    await analysisOnce((report) => JSON.stringify(report).includes('HUSHED'));
    await server.admin(`bots/${idle.id}/disqualify`);
    await analysisOnce(({ field }) => field.standings.every(({ name }) => name !== 'Owls/main@2'));
    await server.stop();
  },
  180_000,
);
