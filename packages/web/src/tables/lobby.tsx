import type { TableView } from '@agon/arena/tables';
import { countOf } from '@agon/engine/errors';
import { isOnOwnMachine } from '../arena/address.ts';
import { Snippet } from '../parts/copy.tsx';
import { Complaint, Form } from '../parts/form.tsx';
import { ownName, sitDown } from './keys.ts';
import { NameField } from './name-field.tsx';
import { Places } from './places.tsx';
import type { Visit } from './visit.ts';

/** A table that still has free places. */
export function Lobby({ visit, table }: { visit: Visit; table: TableView }) {
  const { seat } = visit;
  const free = table.places.filter(({ name }) => name === null).length;
  const isHost = seat === table.host;
  return (
    <div class="card stack">
      <h2 aria-live="polite">
        {seat === null
          ? `${table.places[table.host].name} invites you to play`
          : `Waiting for ${countOf(free, 'more person', 'more people')}`}
      </h2>
      <Places visit={visit} table={table} />
      {seat === null ? (
        <Form verb="Take a seat" submit={() => sitDown(table, ownName.value)}>
          <NameField />
        </Form>
      ) : (
        <>
          <div class="field">
            Send them this link. The game starts when every place is taken.
            <Snippet text={`${location.origin}/tables/${table.id}`} label="Copy the invitation" />
            {isOnOwnMachine() && (
              <span class="muted">
                It works only on this machine. For others, put in the address by which they reach
                the arena.
              </span>
            )}
          </div>
          <Complaint problem={visit.refusal} />
          <div class="row">
            {isHost && (
              <button
                type="button"
                class="primary"
                onClick={() => visit.request({ type: 'start' })}
              >
                Start now, with bots in the free places
              </button>
            )}
            <button type="button" class="danger" onClick={() => visit.request({ type: 'resign' })}>
              {isHost ? 'Close the table' : 'Leave'}
            </button>
          </div>
        </>
      )}
    </div>
  );
}
