/** The names that are the same in every game. */
export const GLOSSARY = {
  'do nothing': 'Plays NIL, or an action that its avatar does not have.',
  'press USE': 'Plays USE, which in most games shoots or jumps.',
  'keep its direction': 'Presses the arrow that it pressed last.',
  'turn back': 'Presses the opposite of the arrow that it pressed last.',
  'step onto a new cell': 'Enters a cell that it has not been on. The chance is to be next to one.',
  'bump into something':
    'Presses an arrow and is stopped dead. The chance is to be next to something that blocks it.',
  'send a message': 'Says something to its team-mate.',

  'steps back onto a recent cell': 'Of its steps from cell to cell, those onto one of the last 8.',
  'the level explored': 'Of the cells that are not walls, those that it has been on by the end.',
  'losses by death': 'Of the games that it loses alone, those that end with its avatar dead.',
  'losses on time':
    'Of the games that it loses alone, those in which it is alive at the time limit.',
  'number of ticks between interactions':
    'From touching or hitting a sprite to the next time. Walls and floors do not count.',
  'distance from its team-mate': 'In cells, across and down.',
  'distance from the nearest opponent': 'In cells, across and down.',
  'number of characters per message': 'The length of what it says to its team-mate.',

  'number of open cells': 'The cells of the level that are not walls.',
  'number of moving sprites': 'Those at the start that move of themselves, apart from avatars.',
  'number of deadly sprites': 'Those at the start whose touch can kill an avatar.',
} as const;
