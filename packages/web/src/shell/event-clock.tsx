import { useEvent } from '../arena/live.ts';
import { formatSpan, formatTime } from '../parts/format.ts';
import { useNow } from '../parts/use-now.ts';

/** Where the event stands, in a few words. A ladder that just runs has none. */
export function EventClock() {
  const { phase, paused, opens, deadline } = useEvent();
  const now = useNow(1000);
  const next = { upcoming: opens, open: deadline, closed: null }[phase];
  const verb = phase === 'open' ? 'close' : 'open';
  return (
    <span class="event-clock">
      {paused && <span class="badge bad">Paused</span>}
      {phase === 'closed' && <span class="badge">Entries closed</span>}
      {next && (
        <time class="badge" dateTime={next} title={formatTime(next)}>
          Entries {verb} in {formatSpan(Date.parse(next) - now)}
        </time>
      )}
    </span>
  );
}
