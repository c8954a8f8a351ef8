import { useEffect, useRef, useState } from 'preact/hooks';

/** The part of the Web Speech API that is used. TypeScript does not declare it. */
interface Recognition {
  lang: string;
  interimResults: boolean;
  onresult: ((event: { results: SpeechRecognitionResultList }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  stop(): void;
  abort(): void;
}
type Makers = Partial<
  Record<'SpeechRecognition' | 'webkitSpeechRecognition', new () => Recognition>
>;

export interface Dictation {
  readonly isListening: boolean;
  readonly notice?: string;
  readonly problem?: string;
  /** Starts to listen for one sentence, or stops. The first time, it only says where the audio may go. */
  toggle(): void;
  /** Stops, and drops what has not been written yet. */
  cancel(): void;
}

const REFUSED = 'The microphone was refused. Allow it for this site in your browser, or type.';
const PROBLEMS: Readonly<Record<string, string>> = {
  'not-allowed': REFUSED,
  'service-not-allowed': 'This browser does not allow speech recognition. Type instead.',
  'audio-capture': 'No microphone was found.',
  'no-speech': 'Nothing was heard. Press the microphone to try again.',
  network: "The browser's speech service could not be reached.",
};
const NOTICES = {
  warned: 'Your browser may send the audio to its maker. Press the microphone again to speak.',
  listening: 'Listening. Your browser may send the audio to its maker.',
  idle: undefined,
};

/** Adds what is spoken to the text. Undefined in a browser that cannot. */
export function useDictation(text: string, write: (text: string) => void): Dictation | undefined {
  const [state, setState] = useState<keyof typeof NOTICES>('idle');
  const [problem, setProblem] = useState<string>();
  const isWarned = useRef(false);
  const current = useRef<Recognition | null>(null);
  const cancel = () => {
    if (current.current) {
      Object.assign(current.current, { onresult: null, onerror: null, onend: null }).abort();
    }
    current.current = null;
    setState('idle');
    setProblem(undefined);
  };
  useEffect(() => cancel, []);

  const makers = globalThis as Makers;
  const Maker = makers.SpeechRecognition ?? makers.webkitSpeechRecognition;
  if (!Maker) return undefined;

  const listen = () => {
    const recognition = new Maker();
    // The bots read English only.
    recognition.lang = navigator.language.startsWith('en') ? navigator.language : 'en-GB';
    recognition.interimResults = true;
    recognition.onresult = ({ results }) =>
      write(`${text} ${Array.from(results, (it) => it[0].transcript).join('')}`.trim());
    recognition.onerror = ({ error }) => {
      const hint =
        error === 'not-allowed' && !isSecureContext ? ' It may need an https address.' : '';
      setProblem(`${PROBLEMS[error] ?? `Speech recognition failed (${error}).`}${hint}`);
    };
    recognition.onend = () => {
      current.current = null;
      setState('idle');
    };
    current.current = recognition;
    setProblem(undefined);
    setState('listening');
    recognition.start();
  };
  const toggle = () => {
    if (current.current) current.current.stop();
    else if (isWarned.current) listen();
    else setState('warned');
    isWarned.current = true;
  };
  return { isListening: state === 'listening', notice: NOTICES[state], problem, toggle, cancel };
}
