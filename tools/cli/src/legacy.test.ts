import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { decodeReplay } from '@agon/engine';
import { messagesOf, resistance } from '@agon/resistance';
import { describe, expect } from '@jest/globals';
import { testWith, until, workplace } from '../fixtures/command.mjs';

const test2 = testWith('Python 2.7', 'python2.7 -c pass');
const test3 = testWith('Python 3', 'python3 -c pass');
const testSandbox = testWith(
  'bubblewrap and /usr/bin/python3',
  'bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc /usr/bin/python3 -c pass',
);
const { cwd, scratch, agon, json, read, start, write } = workplace();

write(
  'bots/plain.py',
  `import json, random, sys
from player import Bot
def show(*values): sys.stdout.write('> %s\\n' % json.dumps(values))
class Plain(Bot):
    def select(self, players, count): return random.sample(players, count)
    def vote(self, team): return random.random() < 0.6
    def sabotage(self): return random.random() < 0.5
`,
);
// The framework's modules, as they would lie above and beside a bot.
for (const name of ['player.py', 'bots/game.py', 'bots/util.py']) write(name, 'raise SystemExit');

const SELECT_SELF = 'def select(self, players, count): return [self] + self.others()[:count - 1]';

/** Writes a subclass of Plain with these lines as its body, and returns its spec. */
function bot(name, ...lines) {
  const body = lines.map((line) => `    ${line}\n`).join('');
  write(
    `bots/${name}_bot.py`,
    `import os, random, sys\nfrom plain import Plain, show\nclass ${name}(Plain):\n${body}`,
  );
  return `legacy:bots/${name}_bot.py`;
}

/** Fills the table with random bots. Seats 0 and 1 are the spies, and seat 2 leads first. */
function play(bots, flags, { spies = '0,1', leader = 2, seed = 1 } = {}) {
  const table = [...bots, ...Array(5 - bots.length).fill('random')].join(' ');
  const settings = `--set spies=${spies} --set leader=${leader} --seed ${seed}`;
  json(`match resistance ${table} ${settings} --replay match.agon ${flags}`);
  const replay = decodeReplay(read('match.agon'));
  const referee = resistance.start({ ...replay, seats: 5, names: replay.players });
  const said = replay.actions.flatMap((actions) => {
    const { phase, proposals } = referee.view(0);
    const remarks = referee
      .toAct()
      .map((seat, at) => ({ seat, phase, at: proposals.length, say: messagesOf(actions[at]) }));
    referee.play(actions);
    return remarks.filter(({ say }) => say.length > 0);
  });
  const shown = replay.logs.map((log) =>
    Array.from(log.matchAll(/^> (.*)$/gm), ([, line]) => JSON.parse(line)),
  );
  const saidBy = (seat) => said.filter((it) => it.seat === seat).flatMap(({ say }) => say);
  return { ...replay, view: referee.view(0), said, saidBy, shown };
}

const TRACER = 'legacy:bots/tracer.py';
write(
  'bots/tracer.py',
  `import os
from player import Player
from plain import Plain, show
def plain(value):
    if isinstance(value, Player): return value.index
    if type(value) is set: return {'set': sorted(plain(it) for it in value)}
    if type(value) is dict: return sorted([plain(key), it] for key, it in value.items())
    return [plain(it) for it in value] if type(value) is list else value
def traced(name):
    def method(self, *arguments):
        show(name, plain(list(arguments)), dict((k, plain(v)) for k, v in vars(self.game).items()))
        if name == 'vote' and self.game.turn == self.dies_in and not os.path.exists('../died'):
            open('../died', 'w')
            os._exit(3)
        if name == 'vote': return (self.game.turn + self.game.tries) % 3 > 0 or self.index == 1
        return {self: 0.5} if name == 'announce' else getattr(Plain, name)(self, *arguments)
    return method
class Tracer(Plain):
    dies_in = None
    def __init__(self, game, index, spy):
        Plain.__init__(self, game, index, spy)
        show('init', [index, spy], vars(game))
class Mortal(Tracer):
    dies_in = 2
__all__ = ['Tracer']
for name in dir(Plain):
    if name.startswith('on') or name in ('select', 'vote', 'sabotage', 'announce'):
        setattr(Tracer, name, traced(name))
`,
);

/** The 2012 framework's calls to one seat, with the state at each, but for `onAnnouncement`. */
function expectedCalls({ proposals, spies, successes }, seat) {
  const first = proposals[0].leader;
  const index = (it) => (it + 5 - first) % 5;
  const spySet = { set: spies.map(index).sort() };
  const isSpy = spies.includes(seat);
  const unset = { team: null, votes: null, sabotages: null };
  let state = { phase: 0, turn: 1, tries: 1, wins: 0, losses: 0, players: null, leader: null };
  const calls = [];
  const set = (changes) => {
    state = { ...state, ...changes };
  };
  const call = (name, ...values) => calls.push([name, values, state]);

  set(unset);
  call('init', index(seat), isSpy);
  set({ players: [0, 1, 2, 3, 4], leader: 0 });
  call('onGameRevealed', state.players, isSpy ? spySet : { set: [] });
  for (const [at, proposal] of proposals.entries()) {
    const { mission, attempt, approved, sabotages } = proposal;
    const [leader, team] = [index(proposal.leader), proposal.team.map(index)];
    const votes = state.players.map((it) => proposal.votes[(it + first) % 5]);
    if (at > 0) call('announce');
    set({ phase: 1, leader, ...unset });
    call('onMissionAttempt', mission, attempt, leader);
    if (proposal.leader === seat) call('select', state.players, team.length);
    set({ team });
    call('onTeamSelected', leader, team);
    set({ phase: 2 });
    call('vote', team);
    set({ votes });
    call('onVoteComplete', votes);
    if (approved) {
      set({ phase: 3 });
      if (isSpy && proposal.team.includes(seat)) call('sabotage');
      set({ sabotages, ...(sabotages ? { losses: state.losses + 1 } : { wins: state.wins + 1 }) });
      call('onMissionComplete', sabotages);
    } else call('onMissionFailed', leader, team);
    set({ phase: 4, ...(approved ? { turn: mission + 1, tries: 1 } : { tries: attempt + 1 }) });
  }
  call('onGameComplete', successes === 3, spySet);
  return calls;
}

const isAnnouncement = ([name]) => name === 'onAnnouncement';
const withoutAnnouncements = (calls) => calls.filter((call) => !isAnnouncement(call));

describe.each([
  ['python2.7', test2],
  ['python3', test3],
])('under %s', (python, test) => {
  const PYTHON = `--python ${python}`;

  test.each([0, 3])('calls and state follow the old order, with %i rounds of talk', (talk) => {
    const flags = `${PYTHON} --set talk=${talk}`;
    const { view, shown, faults } = play(Array(5).fill(TRACER), flags, { seed: talk });
    expect(faults).toEqual([]);
    expect(new Set(view.proposals.map((it) => it.approved)).size).toBe(2);
    for (const [seat, calls] of shown.entries())
      expect(withoutAnnouncements(calls)).toEqual(expectedCalls(view, seat));
  });

  test('five rejections end the game on try 6', () => {
    const no = bot('No', 'def vote(self, team): return False');
    const { view, shown } = play([TRACER, no, no, no], PYTHON);
    expect(shown[0]).toEqual(expectedCalls(view, 0));
    expect(shown[0].at(-1)[2]).toMatchObject({ turn: 1, tries: 6 });
  });

  test('a new process is taken through the match so far', () => {
    const { view, shown, faults } = play([`${TRACER}#Mortal`], PYTHON);
    expect(faults).toMatchObject([{ seat: 0, kind: 'crash' }]);
    const again = shown[0].slice(shown[0].findLastIndex(([name]) => name === 'init'));
    const expected = expectedCalls(view, 0);
    expect(again.length).toBeGreaterThan(15);
    // A bot that has had a fault does not hear the end.
    expect(again).toEqual(expected.slice(0, again.length));
    expect(expected.slice(again.length).map(([name]) => name)).not.toContain('vote');
  });

  test('announcements arrive between announce and the next attempt, a round late for the leader', () => {
    const { shown } = play([TRACER, TRACER], PYTHON, { leader: 0 });
    const names = (calls) => calls.map(([name]) => name).join(' ');
    expect(names(shown[0])).toMatch(/^((?!announce).)*announce onAnnouncement onMissionAttempt/);
    const heard = shown[0].filter(isAnnouncement);
    expect(heard[0].slice(1)).toMatchObject([[1, [[1, 0.5]]], { phase: 4, leader: 0 }]);
    expect(heard.every(([, , state]) => state.phase === 4)).toBe(true);
    expect(shown[1].find(isAnnouncement)[2]).toMatchObject({ phase: 4, leader: 1 });
  });

  test('the supplied modules behave as bots expect', () => {
    write(
      'bots/user.py',
      `import pickle, random
from core import Observable
from game import *
from mods import speech
from util import Variable
from plain import Plain, show
class Ready(speech.SpeechMixin):
    def __init__(self): self.is_ready = True
class User(Plain, Ready):
    def onGameRevealed(self, players, spies):
        me = players[self.index]
        self.speak('unheard')
        show(repr(self), str(me), self == me, self != me, self == None, self in spies)
        show(type(me) is Player, hasattr(me, 'spy'), hash(me) == hash(3) ^ hash('User'))
        show([it.name for it in self.others()], set(type(it.name) for it in players) == {str})
        show(self.is_ready, sorted(players[::-1]) == players, len(random.sample(spies, 2)))
        show(Game.MAX_TURNS, BaseGame.NUM_WINS, self.game.clone() == self.game, State() != self.game)
        mean = Variable()
        empty = mean.estimate()
        mean.sample(1)
        mean += Variable(2, 3)
        mean = pickle.loads(pickle.dumps(mean))
        show(empty, mean.estimate(), round(mean.value(), 2), round(mean.error(), 2))
`,
    );
    const { shown, faults } = play(['bob=legacy:bots/user.py', 'ann=random'], PYTHON);
    expect(faults).toEqual([]);
    expect(shown[0]).toEqual([
      ['<User #3 SPY>', '3-User', true, false, false, true],
      [true, false, true],
      [['random', 'random', 'random', 'ann'], true],
      [true, true, 2],
      [5, 3, true, true],
      [0.5, 0.75, 0.63, 0.34],
    ]);
  });

  test('a bot may skip the base constructor, spoil what it is given, print and read', () => {
    const wild = bot(
      'Wild',
      'print("importing")',
      'def __init__(self, game, index, spy):',
      '    import player',
      '    player.Player.__init__(self, "Wild", index)',
      '    self.others = self.log = sys.stdin.read()',
      'def onGameRevealed(self, players, spies): spies.add(players.pop())',
      'def onTeamSelected(self, leader, team): del team[:]',
      'def onVoteComplete(self, votes): del votes[:]; os.write(1, b"noise\\n")',
      'def vote(self, team): show(len(team)); return True',
      'def select(self, players, count): return {self} | set(players[:count - 1])',
    );
    const { faults, shown, view } = play([wild], PYTHON);
    expect(faults).toEqual([]);
    expect(shown[0].flat()).toEqual(view.proposals.map(({ team }) => team.length));
  });

  test('overriding is ordinary, unless chain=true runs the parents first', () => {
    write(
      'bots/heir.py',
      `from plain import Plain, show
class Parent(Plain):
    def onGameRevealed(self, players, spies): self.answer = True; show('parent')
    def vote(self, team): return self.answer
class Heir(Parent):
    def onGameRevealed(self, players, spies): show('heir')
`,
    );
    const heir = 'legacy:bots/heir.py#Heir';
    const { shown, faults } = play([`${heir}:chain=true`, heir], PYTHON);
    expect([shown[0].flat(), shown[1][0]]).toEqual([['parent', 'heir'], ['heir']]);
    expect(faults.map(({ seat }) => seat)).not.toContain(0);
    expect(faults[0].detail).toMatch(/^vote\(\) raised AttributeError.*give it chain=true$/);
  });

  test('only say is heard, within the limits, and never from inside sabotage', () => {
    const talker = bot(
      'Talker',
      'def onGameRevealed(self, players, spies):',
      '    self.log.info("I am %s", self)',
      '    self.say("I trust %s" % players[0])',
      '    self.say(b"caf\\xc3\\xa9 \\xff")',
      '    for _ in range(50): self.say("x" * 1000)',
      SELECT_SELF,
      'def sabotage(self): self.say("my secret"); return 1',
      'def announce(self):',
      '    return dict(zip(self.game.players, [7.0, -1.0, float("nan"), 0.25]))',
    );
    const yes = bot('Yes', 'def vote(self, team): return True');
    const { saidBy, faults, logs } = play([talker, yes, 'ann=random', yes, yes], PYTHON);
    expect(faults).toEqual([]);
    expect(logs[0]).toMatch(/I am <Talker #3 SPY>.*my secret/s);
    const texts = saidBy(0).filter((it) => typeof it === 'string');
    const long = Array(18).fill('x'.repeat(500));
    expect(texts).toEqual(['I trust ann', 'café \ufffd', ...long]);
    const { spies } = saidBy(0).find((it) => it.kind === 'odds');
    expect(Object.fromEntries(spies)).toEqual({ 0: 0.25, 2: 1, 3: 0 });
  });

  test.each([
    [1, 3],
    [30, 800],
  ])('it keeps within %i messages of %i characters', (messages, characters) => {
    const talker = bot(
      'Windbag',
      'def onGameRevealed(self, players, spies):',
      '    for _ in range(50): self.say("x" * 1000)',
      'def announce(self): return {self: 0.0}',
    );
    const limits = `--set messages=${messages} --set characters=${characters}`;
    const { said, faults } = play([talker], `${PYTHON} ${limits}`, { leader: 0 });
    expect(faults).toEqual([]);
    expect(said[0].say).toHaveLength(messages);
    expect(said[0].say.at(-1)).toBe('x'.repeat(characters));
  });

  test("it hears other bots' words, with seats as it numbers them, and can answer", () => {
    write(
      'asker.js',
      `export default () => ({ act: ({ phase, teamSize, proposals }) => ({
         move: { propose: [0, 1, 2].slice(0, teamSize), vote: true, mission: 'support' }[phase] ?? null,
         say: phase === 'propose' && proposals.length === 0 ? ['Zoë, what about #1?'] : [] }) });`,
    );
    const answerer = bot(
      'Answerer',
      'def onMessage(self, source, message):',
      '    show(str(source), message, type(message) is str)',
      '    self.say("Fine.")',
    );
    const { shown, said } = play([answerer, 'random', 'ann=asker.js'], PYTHON);
    expect(shown[0]).toEqual([['0-ann', 'Zoë, what about #4?', true]]);
    expect(said[1]).toEqual({ seat: 0, phase: 'talk', at: 0, say: ['Fine.'] });
  });

  test('bots that answer everything fall silent by the next proposal', () => {
    const echo = bot(
      'Echo',
      'def onGameRevealed(self, players, spies): self.say("Hello")',
      'def onMessage(self, source, message): self.say("Re: " + message)',
    );
    for (const seats of [2, 5]) {
      const { said, saidBy, faults } = play(Array(seats).fill(echo), PYTHON);
      expect(faults).toEqual([]);
      expect(saidBy(0).slice(0, 2)).toEqual(['Hello', 'Re: Hello']);
      expect(saidBy(0).length).toBeLessThanOrEqual(6);
      expect(said.every(({ at }) => at === 0)).toBe(true);
    }
  });

  test('what the old framework would refuse is a fault with its reason', () => {
    const cases = [
      ['select(self, players, count): return iter(players)', 'a list, set or tuple, not <list'],
      ['select(self, players, count): return [0, 1]', 'only players of this game, not [0, 1]'],
      ['select(self, players, count): return [self] * count', 'different players, not [<'],
      ['vote(self, team): return 1', 'vote() must return True or False, not 1'],
      ['sabotage(self): pass', 'sabotage() must return False or a true value, not None'],
      ['announce(self): return {self: 1}', 'announce() must return a dict from players'],
      ['vote(self, team): sys.exit(0)', 'vote() raised SystemExit: 0 (Bad6_bot.py, line 6)'],
      ['onGameRevealed(self, *_): 1 / 0', 'It did not start. onGameRevealed() raised ZeroDivision'],
    ];
    const specs = cases.map(([method], at) =>
      bot(`Bad${at}`, 'def vote(self, team): return True', SELECT_SELF, `def ${method}`),
    );
    // Each of the first three gets to lead, and then a spy leads and goes on its own mission.
    const tables = [specs.slice(0, 4), specs.slice(4)];
    const faults = tables.map((table) => play(table, PYTHON, { leader: 0 }).faults);
    for (const [at, [, detail]] of cases.entries()) {
      expect(faults[at >> 2].find(({ seat }) => seat === at % 4)).toMatchObject({
        kind: at < 6 ? 'illegal' : 'crash',
        detail: expect.stringContaining(detail),
      });
    }
  });

  test('a callback that raises once costs one decision', () => {
    const flaky = bot(
      'Flaky',
      'def onTeamSelected(self, leader, team): assert self.game.turn + self.game.tries > 2',
    );
    const { faults } = play([flaky], PYTHON);
    expect(faults).toMatchObject([{ kind: 'crash', log: expect.stringContaining('Traceback') }]);
  });

  test('a learner keeps its process, and a bot that does not learn follows its seed', () => {
    const counter = bot(
      'Counter',
      'games = []',
      '@classmethod',
      'def onCompetitionStarting(cls, names): cls.games.append(len(names))',
      '@classmethod',
      `def onCompetitionFinished(cls): open("${cwd}/games", "w").write(str(cls.games))`,
      'def onGameComplete(self, win, spies): self.games.append(0)',
    );
    const others = 'random random random random';
    json(`tournament resistance ${counter} ${others} --games 5 --jobs 2 ${PYTHON}`);
    expect(String(read('games'))).toBe('[5, 0, 0, 0, 0, 0]');
    const { findings } = json(`check resistance legacy:bots/plain.py:learns=false ${PYTHON}`);
    expect(findings.at(-1)).toEqual({
      check: 'plays the same again from the same seed',
      result: 'ok',
    });
  });

  test('each process has a folder with logs/, and nothing is left behind, even after a kill', async () => {
    const stalled = `stalled-${python}`;
    const writer = bot(
      'Writer',
      'show(os.listdir("."), os.getcwd())',
      'open("logs/notes", "w")',
      'def vote(self, team):',
      '    if self.others()[0].name == "stall":',
      `        open("${cwd}/${stalled}", "w"); import time; time.sleep(60)`,
      '    return True',
    );
    const { shown } = play([writer, writer], PYTHON);
    expect([shown[0][0][0], shown[1][0][0]]).toEqual([['logs'], ['logs']]);
    expect(shown[0][0][1]).not.toBe(shown[1][0][1]);

    const table = `${writer} stall=random random random random`;
    const child = start(`match resistance ${table} --set leader=0 --limit 60000 ${PYTHON}`);
    await until(() => readdirSync(cwd).includes(stalled));
    child.kill('SIGKILL');
    await once(child, 'exit');
    await until(() => readdirSync(scratch).every((name) => name.startsWith('agon-faults')));
    expect(readdirSync(join(cwd, 'bots')).filter((name) => !name.endsWith('.py'))).toEqual([]);
  });
});

write(
  'bots/several.py',
  'from plain import Plain\nclass Ann(Plain): pass\nclass Bob(Plain): pass\nclass _Base(Plain): pass',
);
write('bots/listed.py', "from several import *\n__all__ = ['Bob', 'Plain']");
write('bots/empty.py', '');
write('bots/old.py', 'print "hello"');
write('bots/new.py', 'hello = f"{1}"');
write('bots/broken.py', '\nint("x")');
write('bots/gone.py', 'import os\nos._exit(4)');

test3("a tournament enters a file's own or listed bots, named by their classes", () => {
  const specs = 'legacy:bots/several.py legacy:bots/listed.py me=legacy:bots/several.py#Plain';
  const { standings } = json(`tournament resistance ${specs} --games 5 --python python3`);
  expect(standings.map(({ name }) => name).sort()).toEqual(['Ann', 'Bob', 'Bob#2', 'Plain', 'me']);
});

const SEVERAL = 'has 2 bots: Ann, Bob. Choose one, as in "legacy:bots/several.py#Ann".';
test3.each([
  ['check resistance legacy:', 'Give a file after legacy:'],
  ['check resistance legacy:bots/lost.py', 'bots/lost.py'],
  ['check resistance legacy:bots', 'bots is not a .py file'],
  ['check resistance legacy:bots/several.py#Anne', 'Did you mean "Ann"?'],
  ['check resistance legacy:bots/empty.py', 'defines no subclass of Bot'],
  ['check resistance legacy:bots/several.py', SEVERAL],
  ['compare resistance legacy:bots/several.py random', SEVERAL],
  ['tournament resistance me=legacy:bots/several.py random', SEVERAL],
  ['check resistance legacy:bots/old.py', 'line 1). If it is written for Python 2, try --python'],
  ['check resistance legacy:bots/broken.py', "'x' (broken.py, line 2).\n"],
  ['check resistance legacy:bots/gone.py', 'It exited with status 4'],
  ['check resistance legacy:bots/plain.py:chian=true', 'Did you mean "chain"?'],
  ['check resistance legacy:bots/plain.py:python=false', '"false" is not a Python that works'],
  ['check resistance legacy:bots/plain.py --set players=7', 'only at a table of 5, not 7'],
  ['tournament resistance legacy:bots/plain.py random --seats 6', 'a table of 5, not 6'],
  [`match resistance legacy:bots/plain.py${' random'.repeat(5)}`, 'a table of 5, not 6'],
  ['check planet-wars legacy:bots/plain.py', 'Unknown prefix for planet-wars "legacy"'],
])('%s is refused', (line, message) => {
  const { status, stderr } = agon(`${line} --python python3`);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
});

test2('Python 2.7 is the default, and one bot can ask for another', () => {
  const version = bot('Version', 'show(sys.version_info[0])');
  const { shown } = play([version, `${version}:python=python3`], '');
  expect(shown.flat(2)).toEqual([2, 3]);
  expect(agon('check resistance legacy:bots/new.py').stderr).toContain('try --python python3');
});

write('entry/agon.yaml', 'protocol: legacy\nmain: src/several.py#Bob');
write('entry/src/several.py', String(read('bots/several.py')));
write('entry/src/plain.py', String(read('bots/plain.py')));

test3("a folder's manifest can name a legacy bot", () => {
  const { faults, players } = play(['entry:learns=false'], '--python python3');
  expect([players[0], faults]).toEqual(['entry:learns=false', []]);
});

testSandbox("in the sandbox a bot has its folder's files and no others, from its import on", () => {
  const prober = bot(
    'Prober',
    `assert not os.path.exists("${cwd}")`,
    'open("logs/notes", "w")',
    'show(__file__)',
  );
  const { faults, shown } = play([prober, 'entry'], '--sandbox --python python3');
  expect([faults, shown[0]]).toEqual([[], [['/bot/Prober_bot.py']]]);
  const { stderr } = agon(`check resistance ${prober} --sandbox --python ./python`);
  expect(stderr).toContain('It must be under /usr, or among the paths of --runtimes.');
});
