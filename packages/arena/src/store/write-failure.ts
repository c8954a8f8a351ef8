import { InputError, messageOf } from '@agon/engine';
import { isDiskFull, type Store } from './store.ts';

/** Turns the failure of a tournament's write into a message for the user. */
export async function writing<T>({ name }: Store, write: Promise<T>): Promise<T> {
  try {
    return await write;
  } catch (error) {
    const cause = isDiskFull(error) ? 'its disk is full' : messageOf(error);
    throw new InputError(
      `Cannot write to ${name}: ${cause}. What it holds is safe, and the same command goes on from there.`,
    );
  }
}
