import { serveThread } from '@agon/arena/thread';
import { library } from '../../library.ts';

await serveThread(library);
