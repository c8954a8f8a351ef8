// Every name that the analysis logs. "Unsafe" is a team with enough spies to fail its mission.
const FREE_VOTES = 'Its own teams and fifth attempts do not count.';
const ONCE = 'Each team that is put to the vote is one chance.';

const ATOMS = {
  'back a team with a spy as resistance': `Vote for a team that has enough spies to fail. ${FREE_VOTES}`,
  'block a clean team as resistance': `Vote against a team that has no spy. ${FREE_VOTES}`,
  'back a team that it is not on as resistance': `Vote for a team of others. ${FREE_VOTES}`,
  'back a member of a failed mission as resistance': `Vote for a team with another player who was on a mission that failed, when there are enough who were not. ${FREE_VOTES}`,
  'back a provably unsafe team as resistance': `Vote for a team that must have enough spies to fail, given the sabotages so far and its own innocence. ${FREE_VOTES}`,
  'reject a fifth attempt as resistance':
    'Vote against a team whose rejection wins the game for the spies.',
  'back a clean team as a spy': `Vote for a team that has no spy. ${FREE_VOTES}`,
  'reject a fifth attempt as a spy':
    'Vote against a team whose rejection wins the game for the spies.',

  'leave itself off its own team': 'As the leader, propose only others.',
  'propose a member of a failed mission as resistance':
    'Pick another player who was on a mission that failed, when there are enough who were not.',
  'propose a provably unsafe team as resistance':
    'Pick a team that must have enough spies to fail, given the sabotages so far and its own innocence.',
  'keep a team that succeeded as resistance':
    'After a mission with no sabotage, pick as many of its members as fit.',
  'take a fellow spy along': 'As a spy who leads, pick another spy.',

  'sabotage the first mission': 'As a spy on it.',
  'sabotage as the only spy aboard':
    'After the first mission, where one sabotage is enough and the mission cannot decide the game.',
  'sabotage beside another spy':
    'With more spies aboard than it takes, so that too many sabotages may give them away. Missions that would win the game for the spies do not count.',
  'hold back a deciding sabotage':
    'As a spy, support a mission whose failure would win the game, or whose success would lose it and which cannot fail without this card.',

  'frame an innocent': `As a spy, accuse a member of the resistance, or put it at 70% or more. ${ONCE}`,
  'cover for a fellow spy': `As a spy, vouch for another, or put it at 20% or less. ${ONCE}`,
  'sell out a fellow spy': `As a spy, accuse another, or put it at 70% or more. ${ONCE}`,
  'accuse a spy as resistance': `Accuse one, or put it at 70% or more. ${ONCE}`,
  'accuse an innocent as resistance': `Accuse one, or put it at 70% or more. ${ONCE}`,
  'vote against its stated stance':
    'Having last spoken for the team at hand, reject it, or the other way round.',
} as const;

export type Atom = keyof typeof ATOMS;

export const GLOSSARY = {
  ...ATOMS,
  'yes votes on the first mission': 'On teams that it is not on, before any card has been played.',
  'number of messages per decision': 'Where talk is allowed.',
  'messages that ask a question': 'Of all that it says.',
  'number of players': 'The size of the table.',
};
