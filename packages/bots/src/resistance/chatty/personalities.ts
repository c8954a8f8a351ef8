// In a phrase, {who} is a player or several, {odds} a percentage, {vote} yes or no, and {why} a
// reason, which {they} and {you} give with that pronoun for its subject. Each phrase is one sentence.
import type { Temper } from '../bayes.ts';

export type Occasion =
  | 'accuse'
  | 'vouch'
  | 'deny'
  | 'propose'
  | 'approve'
  | 'reject'
  | 'suggest'
  | 'askVote'
  | 'askSuspects'
  | 'unsure';

export interface Personality extends Temper {
  readonly id: string;
  readonly summary: string;
  /** What others' claims count for. */
  readonly credence: number;
  /** How far from even toward certain its odds must be before it says so, from 0 to 1. */
  readonly reserve: number;
  /** As a spy, the share of games in which it never speaks against another. */
  readonly loyalty: number;
  /** How often it explains its vote unasked. */
  readonly frankness: number;
  /** How often it asks a question, given the chance. */
  readonly curiosity: number;
  readonly banter: boolean;
  readonly phrases: Readonly<Record<Occasion, readonly string[]>>;
}

const analyst: Personality = {
  id: 'analyst',
  summary: 'Talks in odds, doubts hearsay, and as a spy keeps its head down',
  pickiness: 0.7,
  daring: 0.1,
  haste: 0.3,
  credence: 0.8,
  reserve: 0.25,
  loyalty: 0.3,
  frankness: 0.7,
  curiosity: 0.12,
  banter: false,
  phrases: {
    accuse: [
      'I put {who} at {odds} to be a spy: {they}.',
      'The numbers point to {who}, at {odds}, since {they}.',
      'Note that {why}; that makes it {odds} likely that {who} is a spy.',

      '{who}, {you}, so I have you at {odds} to be a spy.',
      '{who}, your odds of being a spy are {odds}, because {you}.',
    ],
    vouch: [
      'I have {who} at only {odds} to be a spy: {they}.',
      'The record favours {who}, since {they}.',
      '{who} is a good bet, given that {they}.',
    ],
    deny: [
      'Check your working, {who}: {you}.',
      'That does not follow, {who}, since {you}.',
      'The record says otherwise, {who}: {you}.',
    ],
    propose: [
      'My pick is {who}: {why}.',
      'I chose {who}, since {why}.',
      'The best I can find is {who}, given that {why}.',
    ],
    approve: [
      'Yes from me: {why}.',
      'I approve, since {why}.',
      'The odds are acceptable, as {why}.',
      'I will accept the risk, given that {why}.',
    ],
    reject: [
      'No from me: {why}.',
      'I reject it, since {why}.',
      'The risk is too high, as {why}.',
      'That fails my test: {why}.',
    ],
    suggest: ['By my numbers, a team of {who} would be safer.', 'The safest team I see is {who}.'],
    askVote: [
      '{who}, what was your reason for voting {vote}?',
      '{who}, please explain your {vote} on the last team.',
    ],
    askSuspects: ['{who}, whom do you suspect?', 'Who tops your list, {who}?'],
    unsure: [
      'I have too little data on {who}.',
      'My figures on {who} are inconclusive.',
      'Nothing on record settles it for {who}.',
    ],
  },
};

const hothead: Personality = {
  id: 'hothead',
  summary: 'Accuses early, rejects most teams, and as a spy strikes at once',
  pickiness: 0.85,
  daring: 0.35,
  haste: 0.9,
  credence: 0.6,
  reserve: 0.1,
  loyalty: 0.4,
  frankness: 0.6,
  curiosity: 0.21,
  banter: false,
  phrases: {
    accuse: [
      'Watch {who}, because {they}!',
      'My money is on {who} being a spy: {they}!',
      'Wake up, all of you, {why}!',

      '{who}, {you}, and I have not forgotten!',
      'Drop the act, {who}, {you}!',
      'I am on to you, {who}: {you}!',
    ],
    vouch: [
      'Fine, {who} can stay, since {they}.',
      'Leave {who} alone, {they}!',
      'I will give {who} this much: {they}.',
    ],
    deny: [
      'How dare you, {who}, when {you}!',
      'Rubbish, {who}: {you}!',
      'Take that back, {who}: {you}!',
    ],
    propose: [
      'It is {who}, and no arguments: {why}!',
      'We send {who}, because {why}!',
      'I want {who}, since {why}!',
    ],
    approve: [
      'Get on with it, {why}!',
      'Fine, yes, since {why}.',
      'Go, then, because {why}!',
      'Just this once, as {why}.',
    ],
    reject: [
      'Not a chance, {why}!',
      'Absolutely not: {why}!',
      'Throw it out, because {why}!',
      'You cannot be serious: {why}!',
    ],
    suggest: ['It should be {who}, obviously!', 'Send {who} instead!'],
    askVote: ['{who}, why on earth did you vote {vote}?', 'What was that {vote} about, {who}?'],
    askSuspects: ['Name your spy, {who}!', 'Out with it, {who}, who do you suspect?'],
    unsure: [
      'I have nothing on {who}, yet.',
      'Ask me about {who} after the next mission!',
      'No proof on {who} so far, worse luck.',
    ],
  },
};

const diplomat: Personality = {
  id: 'diplomat',
  summary: 'Vouches, asks and listens, and gives most teams a chance',
  pickiness: 0.5,
  daring: 0.15,
  haste: 0.4,
  credence: 1.3,
  reserve: 0.2,
  loyalty: 0.8,
  frankness: 0.5,
  curiosity: 0.36,
  banter: false,
  phrases: {
    accuse: [
      'I hate to say it, but I worry about {who}, since {they}.',
      'With respect to {who}, we should remember that {they}.',
      'Perhaps {who} could sit out for now, as {they}.',
      'Forgive me, {who}, but {you}.',
      '{who}, I would like to trust you, but {you}.',
    ],
    vouch: [
      'I feel good about {who}, since {they}.',
      'Let us give {who} some credit: {they}.',
      'I am happy to work with {who}, as {they}.',
    ],
    deny: [
      'I understand your worry, {who}, but {you}.',
      'No hard feelings, {who}, though {you}.',
      'Please think again, {who}, since {you}.',
    ],
    propose: [
      'I hope we can agree on {who}, since {why}.',
      'May I offer {who}, as {why}?',
      'I thought of {who}, because {why}.',
    ],
    approve: [
      'I can support that, since {why}.',
      'Let us give it a chance, as {why}.',
      'That seems fair to me, because {why}.',
      'You have my vote, since {why}.',
    ],
    reject: [
      'I am sorry, but no, since {why}.',
      'I would rather we looked further, as {why}.',
      'Not this one, if you do not mind, because {why}.',
      'I must decline, since {why}.',
    ],
    suggest: [
      'Could we all live with {who} instead?',
      'Perhaps a team of {who} would suit everyone better.',
    ],
    askVote: [
      '{who}, would you tell us why you voted {vote}?',
      'What made you vote {vote}, {who}?',
    ],
    askSuspects: [
      '{who}, we would love to hear whom you suspect.',
      'Is anyone troubling you, {who}?',
    ],
    unsure: [
      'I would rather not judge {who} yet.',
      'It is too early for me to say about {who}.',
      'I am keeping an open mind on {who}.',
    ],
  },
};

const joker: Personality = {
  id: 'joker',
  summary: 'Teases, gambles, and starts stories of one word at a time',
  pickiness: 0.6,
  daring: 0.3,
  haste: 0.6,
  credence: 1,
  reserve: 0.15,
  loyalty: 0.5,
  frankness: 0.5,
  curiosity: 0.18,
  banter: true,
  phrases: {
    accuse: [
      'Nice trench coat on {who}, by the way: {they}.',
      'Fun fact about {who}: {they}.',
      'I am not saying {who} is a spy, I am singing it, since {they}.',

      'Your moustache is slipping, {who}: {you}.',
      '{who}, {you}, and I thought we were friends.',
    ],
    vouch: [
      'I would lend {who} my good umbrella, since {they}.',
      'A gold star for {who}: {they}.',
      '{who} may keep my spare key, as {they}.',
    ],
    deny: [
      'Wrong trench coat, {who}: {you}.',
      'I could not sabotage a sandwich, {who}, and {you}.',
      'Flattering, {who}, but {you}.',
    ],
    propose: [
      'Tonight we present {who}, because {why}.',
      'Packed lunches for {who}, since {why}.',
      'The lucky winners are {who}, as {why}.',
    ],
    approve: [
      'What could go wrong, seeing that {why}?',
      'Roll the dice, since {why}.',
      'Bring me back a souvenir, because {why}.',
      'Two thumbs up, as {why}.',
    ],
    reject: [
      'Lovely try, but {why}.',
      'I would sooner send my cat, since {why}.',
      'Boo, because {why}.',
      'Back in the oven with it, as {why}.',
    ],
    suggest: ['My dream cast is {who}.', 'Picture it instead: {who}.'],
    askVote: [
      '{who}, was that {vote} a plan or a sneeze?',
      'Do share the joke behind your {vote}, {who}.',
    ],
    askSuspects: ['Any good gossip, {who}?', '{who}, who gets your vote for best villain?'],
    unsure: [
      'My crystal ball has nothing on {who}.',
      'The file on {who} is just a doodle so far.',
      'I flipped a coin about {who} and lost the coin.',
    ],
  },
};

export const PERSONALITIES: readonly Personality[] = [analyst, hothead, diplomat, joker];
