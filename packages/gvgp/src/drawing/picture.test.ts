import type { GvgpReferee } from '../referee.ts';
import { startMatch } from '../testing/match.ts';
import { type Audience, castOf, presenceOf } from './cast.ts';
import { live, type Picture, seen, spritesIn, whole } from './picture.ts';

const GAME = `BasicGame square_size=10
  SpriteSet
    coin > Immovable
    secret > Immovable hidden=True
    unseen > Immovable invisible=True
    bat > Missile orientation=LEFT wMult=2
  LevelMapping
    c > coin
    s > secret
    u > unseen
    b > bat
  InteractionSet
    coin avatar > killSprite scoreChange=1
    bat wall > reverseDirection
`;
const [WALL, AVATAR, COIN, SECRET, UNSEEN, BAT] = [0, 1, 2, 3, 4, 5];

function start(settings = {}) {
  const started = startMatch({ game: GAME, level: 'Acsuc\nwb...\nc....' }, settings);
  const referee = started.referee as GvgpReferee;
  const sight = () => ({
    seat: 0,
    briefing: referee.briefing(0),
    view: referee.view(0),
    publicView: null,
  });
  return { referee, sight, cast: castOf(started.scenario) };
}

const placesOf = ({ sprites }: Picture, type: number) =>
  spritesIn(sprites[type]).map(({ x, y }) => `${x},${y}`);

test.each(['planning', 'learning', 'partial'])('the pictures of the %s track agree', (track) => {
  const { referee, sight } = start({ track });
  referee.play(['RIGHT']);
  for (const picture of [whole(referee), seen(sight()), live(referee.publicView())]) {
    expect(placesOf(picture, COIN)).toEqual(['40,0', '0,20']);
    expect(placesOf(picture, AVATAR)).toEqual([]);
    expect(placesOf(picture, SECRET)).toEqual(picture.source === 'whole' ? ['20,0'] : []);
    expect(picture).toMatchObject({ tick: 1, players: [{ score: 1, avatar: { x: 10, y: 0 } }] });
    expect(JSON.parse(JSON.stringify(picture))).toEqual(picture);
  }
});

test('a whole picture has what is out of sight, and a seen one does not', () => {
  const { referee, sight } = start({ sight: 1 });
  expect(placesOf(whole(referee), COIN)).toHaveLength(3);
  expect(placesOf(seen(sight()), COIN)).toEqual(['10,0']);
});

test('a tick leaves the rows of the board that it does not touch as they were', () => {
  const { referee } = start();
  const before = whole(referee);
  referee.play(['RIGHT']);
  const after = whole(referee);
  expect(after.sprites[WALL]).toEqual(before.sprites[WALL]);
  expect(after.sprites[COIN][2]).toEqual(before.sprites[COIN][2]);
  expect(after.sprites[COIN][0]).not.toEqual(before.sprites[COIN][0]);
});

test('a sprite has its own heading and size', () => {
  const { referee } = start();
  referee.play(['NIL']);
  referee.play(['NIL']);
  const { sprites, sizes } = whole(referee);
  const [{ id, heading }] = spritesIn(sprites[BAT]);
  expect([heading, sizes[id]]).toEqual([0, 20 | (10 << 16)]);
});

test.each<[Audience, string[]]>([
  [{ source: 'whole', seat: undefined, seesGhosts: true }, ['plain', 'ghost', 'ghost']],
  [{ source: 'seen', seat: 0, seesGhosts: true }, ['plain', 'absent', 'ghost']],
  [{ source: 'seen', seat: 0, seesGhosts: false }, ['plain', 'absent', 'absent']],
  [{ source: 'live', seat: undefined, seesGhosts: false }, ['plain', 'absent', 'absent']],
])('to %j, a usual, a hidden and an invisible type are %j', (audience, expected) => {
  const roles = [...start().cast.roles].filter(([type]) => [COIN, SECRET, UNSEEN].includes(type));
  expect(roles.map(([, role]) => presenceOf(role, audience))).toEqual(expected);
});
