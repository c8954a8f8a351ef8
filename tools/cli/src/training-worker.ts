import { answerCalls } from '@agon/arena';
import { gymnast } from './training/gym.ts';

answerCalls(gymnast());
