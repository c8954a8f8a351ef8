export { MAX_CHARACTERS, MAX_MESSAGES, messagesOf, moveOf, saying } from './actions.ts';
export { resistance } from './game.ts';
export { MAX_ATTEMPTS, MISSIONS_TO_WIN, missionsFor, Position, Step, spiesFor } from './rules.ts';
export * from './seats.ts';
export { callNames, joinWords } from './talk/names.ts';
export { parseTalk, type Scene } from './talk/parse.ts';
export { renderOpinion, wordsOf } from './talk/render.ts';
export * from './types.ts';
