import { useKeys } from '@agon/engine/drawing';
import { useRef, useState } from 'preact/hooks';
import { objectionToTalk } from '../../actions.ts';
import { parseTalk } from '../../talk/parse.ts';
import { renderOpinion } from '../../talk/render.ts';
import type { Options } from '../../types.ts';
import { Icon } from '../icons.tsx';
import { useDictation } from '../speech/use-dictation.ts';
import { phrasesFor } from './phrases.ts';
import type { PlayerProps } from './player.ts';

type Props = PlayerProps & { readonly options: Options; onSaid(): void };

/** The box that a person talks through, which tells beforehand how the bots will read a line. */
export function Chat({ control, seat, picture, options, onSaid }: Props) {
  const [typed, type] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const write = (text: string) => {
    type(text);
    field.current?.focus();
  };
  const dictation = useDictation(typed, write);
  useKeys(({ key }) => {
    if (key.toUpperCase() === 'T') field.current?.focus();
    else if (key.toUpperCase() === 'M' && dictation) dictation.toggle();
    else return false;
    return true;
  });

  const { names } = picture.table;
  const line = typed.trim();

  const waiting = control.chat.filter((it) => it.seat === seat).map((it) => it.text);
  const limits = { maxMessages: options.messages, maxCharacters: options.characters };
  const objection = line && objectionToTalk([...waiting, line], names.length, limits);

  const reading = () => {
    const { leader, team } = picture.view;
    const opinions = parseTalk(line, { names, speaker: seat, leader, team });
    const meaning = opinions.map((it) => renderOpinion(it, seat, names)).join(' ');
    return meaning ? `The bots take that as: ${meaning}` : 'The bots take that as small talk.';
  };
  const help = () => {
    if (line) return reading();
    return waiting.length > 0 ? 'The bots will hear that with your next move.' : '';
  };
  const problem = objection ? `${objection}.` : dictation?.problem;
  const note = problem ?? dictation?.notice ?? help();

  const send = (event: Event) => {
    event.preventDefault();
    if (!line || objection || !control.say(line)) return;
    dictation?.cancel();
    type('');
    onSaid();
  };
  return (
    <form class="rs-chat" onSubmit={send}>
      <div>
        <input
          ref={field}
          aria-label="Say something"
          aria-keyshortcuts="T"
          aria-invalid={Boolean(objection)}
          placeholder="Say something to the table"
          autoComplete="off"
          enterKeyHint="send"
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
        />
        {dictation && (
          <button
            type="button"
            aria-label="Dictate"
            aria-keyshortcuts="M"
            aria-pressed={dictation.isListening}
            title="Dictate (M). Your browser may send the audio to its maker."
            onClick={dictation.toggle}
          >
            <Icon name="microphone" />
          </button>
        )}
        <button type="submit" disabled={!line || Boolean(objection)}>
          Say
        </button>
      </div>
      <div class="rs-help">
        <p role="status" data-problem={Boolean(problem)}>
          {note}
        </p>
        {!note &&
          phrasesFor(picture, seat).map((phrase) => (
            <button key={phrase} type="button" onClick={() => write(phrase)}>
              {phrase}
            </button>
          ))}
      </div>
    </form>
  );
}
