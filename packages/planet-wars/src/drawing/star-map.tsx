import { type BoardProps, type Brush, Canvas, useKeys } from '@agon/engine/drawing';
import { countOf } from '@agon/engine/errors';
import type { ComponentProps } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { HIDDEN, NEUTRAL, type Planet, type PlanetWars } from '../types.ts';
import { Icon } from './icon.tsx';
import { nextPlanet, obeyKey, WAYS } from './keys.ts';
import { planetToward } from './layout.ts';
import { type Motion, motionBetween, planetsAt, timeAt } from './motion.ts';
import { paintScene } from './paint.ts';
import { paintCursor, paintPlans } from './paint-orders.ts';
import { Pen } from './pen.ts';
import { type Picture, seatOf } from './picture.ts';
import { useCamera } from './use-camera.ts';
import type { Command } from './use-command.ts';
import { usePointer } from './use-pointer.ts';

export type Props = BoardProps<PlanetWars, Picture>;

const ZOOM_STEP = 2;
const FILLING = { position: 'absolute', width: '100%', height: '100%' };

export function StarMap({
  picture,
  before,
  progress,
  names,
  command,
}: Props & { command?: Command }) {
  const frame = useRef<HTMLDivElement>(null);
  const lens = useCamera(picture, frame);
  const [pointed, setCursor] = useState<number | undefined>(undefined);
  const cursor = picture.planets[pointed ?? -1]?.id;
  const [showsIds, setShowsIds] = useState(false);
  const pointer = usePointer(lens, setCursor, command);

  const last = useRef<Motion | undefined>(undefined);
  const motion = useMemo(() => motionBetween(before, picture, last.current), [before, picture]);
  last.current = motion;
  const time = timeAt(motion, progress);
  const orders = command ? [...command.sent, ...command.orders] : [];
  const planets = planetsAt(motion, time).map((planet) =>
    command && orders.some(([source]) => source === planet.id)
      ? { ...picture.planets[planet.id], ships: Math.max(0, command.left(planet.id)) }
      : planet,
  );
  const aim = command?.aimAt(cursor);

  function paint(brush: Brush): void {
    const pen = new Pen(brush);
    const isNumbered = (id: number) =>
      showsIds || orders.some(([from, to]) => from === id || to === id);
    const scene = { ...lens.size, discs: lens.discs, motion, time, planets, isNumbered };
    paintScene(pen, scene);
    if (cursor !== undefined) paintCursor(pen, scene, cursor);
    if (command) paintPlans(pen, scene, { ...command, orders, aim });
  }

  function moveCursor({ key, shiftKey }: KeyboardEvent): boolean {
    const way = WAYS[key];
    if (!way && !(command && key.toLowerCase() === 'n')) return false;
    const next =
      way && cursor !== undefined
        ? planetToward(lens.discs, cursor, way)
        : command && nextPlanet(picture, command, cursor, shiftKey ? -1 : 1);
    const planet = next ?? cursor ?? 0;
    setCursor(planet);
    lens.reveal(planet);
    // Otherwise Space would press whichever button was last used.
    frame.current?.querySelector('canvas')?.focus({ preventScroll: true });
    return true;
  }

  const isPlaying = command !== undefined && !command.control.isOver;
  useKeys((event) => isPlaying && (moveCursor(event) || obeyKey(event, command, cursor)));
  // The arrows step through a replay, unless the map is magnified and has the focus.
  const isHeld = isPlaying || lens.isZoomed;
  const around = cursor === undefined ? undefined : lens.discs[cursor];

  return (
    <div class="pw-map">
      <div ref={frame} class="pw-space" style={{ aspectRatio: String(lens.shape) }}>
        <Canvas
          {...lens.size}
          {...pointer}
          label={`A map of ${countOf(planets.length, 'planet')} and ${countOf(picture.fleets.length, 'fleet')}`}
          paint={paint}
          tabIndex={isHeld ? 0 : undefined}
          onKeyDown={(event) => !isPlaying && moveCursor(event) && event.preventDefault()}
          style={{
            ...FILLING,
            touchAction: isHeld ? 'none' : 'auto',
            cursor:
              aim || (cursor !== undefined && command?.canLeave(cursor)) ? 'pointer' : 'default',
          }}
        />
      </div>
      <div class="pw-caption">
        <p aria-live={isHeld ? 'polite' : 'off'}>
          {cursor === undefined ? variantsOf(picture) : describe(planets[cursor], names)}
          {aim && ` · ${countOf(aim.turns, 'turn')} away`}
        </p>
        <Tool
          icon="number"
          label="Number the planets"
          aria-pressed={showsIds}
          onClick={() => setShowsIds(!showsIds)}
        />
        <Tool
          icon="minus"
          label="Zoom out"
          disabled={!lens.isZoomed}
          onClick={() => lens.zoomBy(1 / ZOOM_STEP)}
        />
        <Tool
          icon="plus"
          label="Zoom in"
          disabled={!lens.canZoomIn}
          onClick={() => lens.zoomBy(ZOOM_STEP, around)}
        />
      </div>
    </div>
  );
}

type ToolProps = ComponentProps<'button'> & {
  icon: ComponentProps<typeof Icon>['name'];
  label: string;
};

function Tool({ icon, label, ...rest }: ToolProps) {
  return (
    <button type="button" class="quiet" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

function variantsOf({ planets, fog, collisions }: Picture): string {
  const variants = [fog && 'fog', collisions && 'fleets collide'];
  return [countOf(planets.length, 'planet'), ...variants].filter(Boolean).join(' · ');
}

function describe({ id, owner, ships, growth }: Planet, names: readonly string[]): string {
  const garrison = ships === HIDDEN ? 'ships hidden' : countOf(ships, 'ship');
  const holder = owner === NEUTRAL ? 'neutral' : names[seatOf(owner)];
  return `Planet ${id} · ${garrison} · grows ${growth} · ${holder}`;
}
