import { networkOptions } from '@agon/bots/neural';

/** Those that count with a search, or without one. */
export const optionsWith = (search: boolean) =>
  search
    ? networkOptions.omit({ temperature: true })
    : networkOptions.pick({ search: true, encoding: true, temperature: true });
