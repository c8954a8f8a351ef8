import type { Line } from './news.ts';

/** By seat, so that neighbours differ most, even in a browser with one voice. */
const PITCHES = [1, 1.5, 0.6, 1.25, 0.8, 1.7, 0.45, 1.1, 0.7, 1.4];
/** Older lines are dropped, so that the voice never falls far behind the table. */
const MOST_WAITING = 12;

/** Speaks lines one by one, each in its seat's voice. */
export class Reader {
  private waiting: Line[] = [];
  private current: SpeechSynthesisUtterance | null = null;

  add(lines: readonly Line[]): void {
    this.waiting = [...this.waiting, ...lines].slice(-MOST_WAITING);
    if (!this.current) this.next();
  }

  /** The line that has begun is finished. */
  dropWaiting(): void {
    this.waiting = [];
  }

  hush(): void {
    this.waiting = [];
    if (this.current) {
      this.current = null;
      speechSynthesis.cancel();
    }
  }

  private next(): void {
    const line = this.waiting.shift();
    this.current = null;
    if (!line) return;
    const utterance = new SpeechSynthesisUtterance(line.text);
    const english = speechSynthesis.getVoices().filter((it) => it.lang.startsWith('en'));
    // Other voices send the words to a server.
    const local = english.filter((it) => it.localService);
    const voices = local.length > 0 ? local : english;
    utterance.lang = 'en';
    utterance.voice = voices[line.seat % voices.length] ?? null;
    utterance.pitch = PITCHES[line.seat];
    utterance.rate = 1.1;
    utterance.onend = utterance.onerror = () => this.current === utterance && this.next();
    this.current = utterance;
    speechSynthesis.speak(utterance);
  }
}
