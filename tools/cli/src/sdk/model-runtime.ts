export { serveModel } from '../models/serve-model.ts';
