export { pino as createLog } from 'pino';
export { startWorker } from '../hall/worker.ts';
export { newToken } from './accounts.ts';
export { viewEvent } from './api/views.ts';
export { type EventFile, eventOfGames, readEventFile } from './event-file.ts';
export { eventJsonSchema } from './event-schema.ts';
export type { Library } from './library.ts';
export { planEvent } from './plan-event.ts';
export { type Server, startServer } from './server.ts';
