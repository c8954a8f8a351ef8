import type { Control } from '@agon/engine/drawing';
import { useMemo } from 'preact/hooks';
import type { PlanetWars } from '../types.ts';
import { CommandPanel } from './command-panel.tsx';
import { playerAt } from './picture.ts';
import { type Props, StarMap } from './star-map.tsx';
import { Tally } from './tally.tsx';
import { useCommand } from './use-command.ts';

export function Board(props: Props) {
  const { picture, names, control, seat } = props;
  const own = control && seat;
  // It stays the same through all the frames of a turn.
  const tally = useMemo(
    () => <Tally picture={picture} names={names} own={own} />,
    [picture, names, own],
  );
  return (
    <div class="pw">
      {tally}
      {control && seat !== undefined ? (
        <Bridge {...props} control={control} seat={seat} />
      ) : (
        <StarMap {...props} />
      )}
    </div>
  );
}

function Bridge(props: Props & { control: Control<PlanetWars>; seat: number }) {
  const { picture, control, seat } = props;
  const command = useCommand(picture, playerAt(seat), control);
  return (
    <>
      <StarMap {...props} command={command} />
      {!control.isOver && <CommandPanel picture={picture} command={command} />}
    </>
  );
}
