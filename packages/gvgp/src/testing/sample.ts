// A small game with every section, which the reader's tests vary line by line.

export const SAMPLE_GAME = `BasicGame square_size=10
  SpriteSet
    coin > Resource limit=5
    gate > Door
    foe > Missile speed=0.5
      bat > orientation=LEFT
      rat > orientation=DOWN cooldown=2
    avatar > ShootAvatar stype=dart
    dart > Missile singleton=True
  LevelMapping
    c > coin
    g > gate
    b > bat coin
    r > rat
  InteractionSet
    avatar wall > stepBack
    foe wall EOS > reverseDirection
    coin avatar > collectResource scoreChange=1
    foe dart > killBoth scoreChange=2
    gate avatar > killIfOtherHasMore resource=coin limit=2
    dart TIME > killSprite timer=9 repeating=True
  TerminationSet
    SpriteCounter stype=gate win=True
    Timeout limit=50 win=False
`;

export const SAMPLE_LEVEL = `wwwwww
wA cbw
w r g
www
`;

/** The ways in which editors save the same text. */
export const SAVINGS: [string, (text: string) => string][] = [
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['mixed line ends', (text) => text.replace('\n', '\r').replace('\n', '\r\n')],
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['no final newline', (text) => text.trimEnd()],
];
