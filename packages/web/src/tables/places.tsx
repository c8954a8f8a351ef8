import type { TableView } from '@agon/arena/tables';
import { Players } from '../viewer/players.tsx';
import type { Visit } from './visit.ts';

export const linksOf = ({ places }: Pick<TableView, 'places'>) =>
  places.map(({ bot }) => (bot === null ? undefined : `/bots/${bot}`));

/** Who sits where, until there is a result. */
export function Places({ visit, table }: { visit: Visit; table: TableView }) {
  const tags = table.places.map(({ bot, name, isPresent, hasResigned }, seat) => {
    if (name === null) return 'free';
    if (bot !== null) return table.isSolo ? 'bot to beat' : 'bot';
    if (hasResigned) return 'resigned';
    if (seat === visit.seat) return 'you';
    return isPresent ? undefined : 'away';
  });
  const names = table.places.map(({ name }) => name ?? 'Waiting for someone…');
  return <Players names={names} tags={tags} links={linksOf(table)} />;
}
