import type { HeatMap } from '@agon/analytics/report';
import type { HeatBoard } from '@agon/engine';
import { type Brush, Canvas } from '@agon/engine/drawing';
import { useState } from 'preact/hooks';
import { Exhibit } from './exhibit.tsx';

export function HeatMaps({ title, maps }: { title: string; maps: readonly HeatMap[] }) {
  const [chosen, choose] = useState<string>();
  const drawn = maps.filter(({ layers }) => layers.length > 0);
  if (drawn.length === 0) return null;
  const { board, layers } = drawn.find((it) => it.board.name === chosen) ?? drawn[0];
  const walls = board.walls?.length ? ' Crossed cells are walls.' : '';
  return (
    <Exhibit
      title={title}
      reading={`The stronger the shade, the more often. Each picture has a scale of its own, by the root of the count.${walls}`}
    >
      {drawn.length > 1 ? (
        <select
          aria-label="Board"
          value={board.name}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {drawn.map(({ board: { name } }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      ) : (
        <p class="hint">{board.name}</p>
      )}
      <div class="multiples heat-maps">
        {layers.map(({ name, cells }) => (
          <div key={name}>
            <h4>{name}</h4>
            <Canvas
              width={board.width}
              height={board.height}
              label={`A heat map of ${name} on ${board.name}`}
              paint={(brush) => paintHeat(brush, board, cells)}
            />
          </div>
        ))}
      </div>
    </Exhibit>
  );
}

function paintHeat(brush: Brush, board: HeatBoard, cells: readonly number[]): void {
  const { context, colours, pixel } = brush;
  const { width, height, walls = [] } = board;
  // On whole pixels, or seams would show between the cells.
  const snap = (length: number) =>
    (Math.round((length * devicePixelRatio) / pixel) * pixel) / devicePixelRatio;
  const fill = (cell: number) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    context.fillRect(snap(x), snap(y), snap(x + 1) - snap(x), snap(y + 1) - snap(y));
    return [x, y];
  };
  context.fillStyle = colours.page;
  context.fillRect(0, 0, width, height);
  context.fillStyle = colours.accent;
  cells.forEach((heat, cell) => {
    context.globalAlpha = heat / 255;
    fill(cell);
  });
  Object.assign(context, { globalAlpha: 1, fillStyle: colours.line, lineWidth: pixel });
  context.strokeStyle = `${colours.muted}70`;
  for (const cell of walls) {
    const [x, y] = fill(cell);
    context.stroke(new Path2D(`M${x + 0.2} ${y + 0.2}l.6 .6m0-.6l-.6 .6`));
  }
  paintMarks(brush, board);
}

function paintMarks({ context, colours, pixel }: Brush, { marks = [], ...board }: HeatBoard): void {
  // From here on in pixels, since a browser will not set type smaller than one of its units.
  context.scale(pixel, pixel);
  context.font = `600 11px ${getComputedStyle(context.canvas).fontFamily}`;
  Object.assign(context, { fillStyle: colours.text, strokeStyle: colours.page });
  Object.assign(context, { lineWidth: 3, lineJoin: 'round', textBaseline: 'middle' });
  for (const mark of marks) {
    const [x, y] = [(mark.x + 0.5) / pixel, (mark.y + 0.5) / pixel];
    const dot = new Path2D();
    dot.arc(x, y, 2.5, 0, 2 * Math.PI);
    context.stroke(dot);
    context.fill(dot);
    const { width } = context.measureText(mark.label);
    const left = Math.max(2, Math.min(x - width / 2, board.width / pixel - width - 2));
    const middle = y < 20 ? y + 11 : y - 10;
    context.strokeText(mark.label, left, middle);
    context.fillText(mark.label, left, middle);
  }
}
