import { useRepaint } from '@agon/engine/drawing';
import type { RefObject } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Point } from '../galaxy.ts';
import { type Camera, confine, layOut, project, scaleOf } from './layout.ts';
import { isSameMap, type Picture } from './picture.ts';

const MOST_ZOOM = 32;
/** A planet nearer than this to the edge is brought into the middle. */
const EDGE_PX = 30;

export type Lens = ReturnType<typeof useCamera>;

/** Fits a map into an element, and lets it be magnified and moved. */
export function useCamera(picture: Picture, frame: RefObject<HTMLElement | null>) {
  useRepaint(frame);
  const firstOfMap = useRef(picture);
  if (!isSameMap(firstOfMap.current, picture)) firstOfMap.current = picture;
  const { sites } = firstOfMap.current;
  const layout = useMemo(() => layOut(sites), [sites]);
  const [wanted, setCamera] = useState<Camera>({ zoom: 1, centre: layout.middle });
  const size = { width: frame.current?.clientWidth || 1, height: frame.current?.clientHeight || 1 };
  const camera = confine(wanted, layout, size);
  const { zoom, centre } = camera;
  const scale = scaleOf(layout, size, zoom);
  const discs = project(layout, size, camera);

  /** Moves what is `offset` pixels from the middle by `share` of the way there. */
  const shifted = (offset: Point, share: number) => ({
    x: centre.x + (offset.x * share) / scale,
    y: centre.y + (offset.y * share) / scale,
  });
  const fromMiddle = ({ x, y }: Point) => ({ x: x - size.width / 2, y: y - size.height / 2 });

  return {
    size,
    discs,
    /** The map's width over its height, within what looks well. */
    shape: Math.max(0.8, Math.min(2, layout.width / layout.height)),
    isZoomed: zoom > 1,
    canZoomIn: zoom < MOST_ZOOM,
    /** Keeps the point `around` where it is on the screen. */
    zoomBy(factor: number, around?: Point) {
      const next = Math.max(1, Math.min(MOST_ZOOM, zoom * factor));
      setCamera({
        zoom: next,
        centre: around ? shifted(fromMiddle(around), 1 - zoom / next) : centre,
      });
    },
    pan: (pixels: Point) => setCamera({ zoom, centre: shifted(pixels, 1) }),
    reveal(planet: number) {
      const { x, y } = fromMiddle(discs[planet]);
      if (Math.abs(x) > size.width / 2 - EDGE_PX || Math.abs(y) > size.height / 2 - EDGE_PX)
        setCamera({ zoom, centre: layout.discs[planet] });
    },
  };
}
