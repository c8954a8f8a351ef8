// What bots are told, and what they answer. All of it is plain data with no names in it.
import type { ActionName } from './actions.ts';
import type { PendingTimer } from './machine/timers.ts';
import type { Board, Rules } from './rules.ts';

export const TRACKS = ['planning', 'learning', 'partial', 'adversarial', 'team'] as const;
export type Track = (typeof TRACKS)[number];

export interface Options {
  readonly rules?: string;
  readonly level?: string;
  readonly hidden?: string;
  readonly track?: Track;
  readonly sight?: number;
  readonly characters: number;
  readonly episodes: number;
  readonly minutes: number;
  readonly design?: string;
  readonly javaSeed?: number;
}

export interface Briefing extends Board {
  readonly track: Track;
  readonly seat: number;
  /** Whether this episode is for training, and not scored. */
  readonly training: boolean;
  /** The same for all levels of one game, so that a learner can keep its games apart. */
  readonly task: string;
  /** By seat, its side. */
  readonly sides: readonly number[];
  /** How many cells an avatar sees in each direction. Null if it sees the whole level. */
  readonly sight: number | null;
  /** In a message to a team-mate, in Unicode code points. 0 on tracks that have no messages. */
  readonly maxCharacters: number;
  /** What the forward model runs on. Null on the learning track. */
  readonly rules: Rules | null;
  /** The view before the first tick. */
  readonly start: View;
}

/** The first that fits a sprite is its category. */
export enum Category {
  Avatar,
  Resource,
  Portal,
  Npc,
  Static,
  FromAvatar,
  Movable,
}

/** Positions are top-left corners, in pixels. */
export type SpriteRow = readonly [id: number, x: number, y: number, category: Category];

export interface AvatarView {
  readonly id: number;
  readonly type: number;
  readonly x: number;
  readonly y: number;
  readonly speed: number;
  readonly direction: readonly [x: number, y: number];
  readonly rotation: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly healthLimit: number;
  /** Those that it has any of, by the type that they are named after. */
  readonly resources: readonly (readonly [type: number, amount: number])[];
  readonly alive: boolean;
}

export interface PlayerView {
  readonly score: number;
  /** Null until the game is decided. */
  readonly won: boolean | null;
  /** Null for another player's avatar that cannot be seen. */
  readonly avatar: AvatarView | null;
  /** With `NIL` last. None once the game is over, or if the avatar cannot be seen. */
  readonly actions: readonly ActionName[];
  readonly lastAction: ActionName | null;
}

/** A collision of an avatar, or of something that it shot. */
export interface EventView {
  readonly tick: number;
  /** Whether the active sprite is a shot and not the avatar itself. */
  readonly fromAvatar: boolean;
  readonly activeType: number;
  readonly activeId: number;
  readonly passiveType: number;
  readonly passiveId: number;
  /** Where the active sprite was after the effect. */
  readonly x: number;
  readonly y: number;
  /** A bit for each player whose avatar took part. */
  readonly players: number;
}

/** In pixels. The right and the bottom are just outside. */
export interface Window {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** What only the forward model reads. Its layout may change with the game's version. */
export interface ModelView {
  /** By type, the sprites of those that are hidden. */
  readonly hidden: View['sprites'];
  readonly dead: readonly (readonly [type: number, id: number, x: number, y: number])[];
  /** For each sprite that is not as new. */
  readonly details: readonly (readonly [id: number, details: readonly number[]])[];
  /** By player, its avatar's id, or -1. */
  readonly avatars: readonly number[];
  readonly nextId: number;
  readonly memory: readonly number[];
  readonly timers: readonly PendingTimer[];
}

export interface View {
  /** The number of the tick to be played, from 0. */
  readonly tick: number;
  readonly over: boolean;
  readonly players: readonly PlayerView[];
  /** By type, oldest first. */
  readonly sprites: readonly (readonly SpriteRow[])[];
  /** Those of the last tick. */
  readonly events: readonly EventView[];
  /** What team-mates said with their last actions. */
  readonly messages: readonly { readonly seat: number; readonly text: string }[];
  /** What is in sight. Null if everything is. */
  readonly window: Window | null;
  /** Null on the learning track. */
  readonly model: ModelView | null;
}

/** A type that is drawn, and its usual size in pixels. */
export interface Layer {
  readonly type: number;
  readonly width: number;
  readonly height: number;
}

/** For spectators: what every seat sees. It has no ids, since seats number sprites in their own ways. */
export interface PublicView extends Board {
  readonly tick: number;
  readonly over: boolean;
  readonly sides: readonly number[];
  /** The types to draw, from the bottom up. Null on the learning track. */
  readonly layers: readonly Layer[] | null;
  /** By type, the places that have one, in reading order. */
  readonly sprites: readonly (readonly (readonly [x: number, y: number, category: Category])[])[];
  readonly players: readonly {
    readonly score: number;
    readonly won: boolean | null;
    /** Null unless every seat sees it. */
    readonly avatar: Omit<AvatarView, 'id'> | null;
  }[];
}

export type Action = ActionName | { readonly action: ActionName; readonly say: string };

export interface Gvgp {
  options: Options;
  briefing: Briefing;
  view: View;
  action: Action;
}
