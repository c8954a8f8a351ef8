import {
  type BotContext,
  type Encoder,
  type Encoding,
  type Game,
  type GameTypes,
  InputError,
  messageOf,
  quote,
  unknownName,
} from '@agon/engine';
import { type Card, readCard } from './card.ts';
import { Evaluator } from './evaluator.ts';
import { describeLayout, describePorts, misfitOf } from './fit.ts';
import type { Runtime, Session } from './session.ts';

/** The game's encodings, or only the one that is named. */
export function encodingsOf<G extends GameTypes>(
  { id, encodings = [] }: Game<G>,
  name?: string,
): readonly Encoding<G>[] {
  if (encodings.length === 0)
    throw new InputError(`${id} has no encodings, which networks need in order to play it.`);
  const named = encodings.filter((it) => name === undefined || it.name === name);
  if (named.length > 0) return named;
  const names = encodings.map((it) => it.name);
  throw unknownName(`encoding of ${id}`, name as string, names);
}

/** A loaded model. All the bots that share one have their positions run in the same batches. */
export class Network {
  private readonly evaluators = new Map<string, Evaluator>();

  private constructor(
    private readonly session: Session,
    readonly card: Card,
    readonly name: string,
  ) {}

  /** `name` stands for it in messages. */
  static async open(model: Uint8Array, runtime: Runtime, name = 'The model'): Promise<Network> {
    const card = readCard(model, name);
    const session = await runtime(model).catch((error) => {
      if (error instanceof InputError) throw error;
      throw new InputError(`${name} does not load.`, { cause: messageOf(error) });
    });
    return new Network(session, card, name);
  }

  /** For one seat: the encoding that is named here or on the card, or else the first that fits. */
  join<G extends GameTypes>(
    { game, briefing, seat }: Pick<BotContext<G>, 'game' | 'briefing' | 'seat'>,
    encoding = this.card.encoding,
  ): { encoder: Encoder<G>; evaluator: Evaluator } {
    const { session, card, name } = this;
    if (card.game !== undefined && card.game !== game.id)
      throw new InputError(`${name} plays ${quote(card.game)}, not ${game.id}.`);
    const expected: string[] = [];
    let firstMisfit: string | undefined;
    for (const candidate of encodingsOf(game, encoding)) {
      const encoder = candidate.open(briefing, seat);
      if (card.task !== undefined && card.task !== encoder.task)
        throw new InputError(`${name} was trained for other rules of ${game.id} than these.`);
      const key = JSON.stringify(encoder.layout);
      const misfit = this.evaluators.has(key) ? undefined : misfitOf(session, encoder.layout);
      if (misfit === undefined) {
        const evaluator =
          this.evaluators.get(key) ??
          new Evaluator(session, encoder.layout, name, this.numberOnCard('scale') || 1);
        this.evaluators.set(key, evaluator);
        return { encoder, evaluator };
      }
      firstMisfit ??= misfit;
      expected.push(`Expected, for ${candidate.name}:\n${describeLayout(encoder.layout)}`);
    }
    throw new InputError(`${name} does not fit ${game.id}: it ${firstMisfit}.`, {
      cause: [`Found:\n${describePorts(session)}`, ...expected].join('\n'),
    });
  }

  /** 0 if it is not there. */
  numberOnCard(key: 'scale' | 'temperature'): number {
    const number = Number(this.card[key] ?? 0);
    if (number >= 0 && Number.isFinite(number)) return number;
    throw new InputError(
      `${this.name} has ${quote(this.card[key] ?? '')} as agon.${key}, which must be a number from 0.`,
    );
  }

  close(): Promise<void> {
    return this.session.close();
  }
}
