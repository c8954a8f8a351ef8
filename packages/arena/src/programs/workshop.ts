import type { Game, Scenario } from '@agon/engine';
import type { Program } from '../host/process-player.ts';
import type { AdapterSettings } from './adapter.ts';
import type { Sdk } from './bundle.ts';
import type { ShippedBot } from './shipped.ts';

/** All that building a bot needs. */
export interface Workshop extends AdapterSettings {
  readonly game: Game;
  /** The path of a module whose default export is the game. */
  readonly gameModule: string;
  readonly sdk: Sdk;
  /** Whether a file of several adapted bots enters them all. Otherwise its spec must choose. */
  readonly takesSeveralPerSpec?: boolean;
  /** Rewrites a spec before it is read. The bot is still named by what was typed. */
  expandSpec?(spec: string): string;
  /** For a .ts or .js bot: the turn at which it waits for a debugger on this port. */
  readonly debug?: { readonly turn: number; readonly port: number };
  readonly shipped?: readonly ShippedBot[];
  /** What will be played, as far as that is known. A model must fit them all. */
  readonly scenarios?: readonly Scenario[];
  /** How many matches each thread will play at once. */
  readonly together?: number;
  /** For a model's decisions, in place of the usual limit. */
  readonly modelLimitMs?: number;
  /** Where networks are to run, by a name that the SDK knows. */
  readonly device?: string;
  /** Hears which device the SDK took for a model, when the choice was left to it. */
  onDevice?(news: string): void;
}

export type Runnable = Omit<Program, 'options'>;
