// Redacts replays, which for a large one takes longer than a socket may wait.
import { decodeReplay, encodeReplay, type Fault, isLateAgain } from '@agon/engine';

/** Of one seat: all that it left in the replay, only its notes, or only what it did. */
export type Disclosure = 'all' | 'notes' | 'actions';

export type ClerkApi = typeof clerk;

// The penalty may depend on the attempt.
const outline = ({ seat, turn, kind, attempt }: Fault): Fault => ({
  seat,
  turn,
  kind,
  detail: "Only the bot's owner sees more",
  ...(attempt === undefined ? {} : { attempt }),
});

export const clerk = {
  /** The result still verifies. */
  redact(bytes: Uint8Array, bySeat: readonly Disclosure[]): Uint8Array {
    const replay = decodeReplay(bytes, 'The stored replay');
    const isWhole = (seat: number) => bySeat[seat] === 'all';
    const redacted = encodeReplay({
      ...replay,
      faults: replay.faults.map((it) => (isWhole(it.seat) || isLateAgain(it) ? it : outline(it))),
      notes: replay.notes.filter(({ seat }) => bySeat[seat] !== 'actions'),
      logs: replay.logs.map((log, seat) => (isWhole(seat) ? log : '')),
    });
    // It is a part of the encoder's own buffer, all of which would be sent.
    return new Uint8Array(redacted);
  },
};
