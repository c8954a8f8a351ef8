import { useRepaint } from '@agon/engine/drawing';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** In pixels. */
const NEAR_THE_END = 24;

/** Keeps an element scrolled to its end, unless the reader has scrolled back. Spread `scroller` on it. */
export function useFollowing(axis: 'down' | 'across' = 'down') {
  const ref = useRef<HTMLDivElement>(null);
  const [isFollowing, setFollowing] = useState(true);
  /** Where it was last put. Scroll events come late, when there may be more below. */
  const placed = useRef(0);
  const position = axis === 'down' ? 'scrollTop' : 'scrollLeft';
  const endOf = (it: Element) =>
    axis === 'down' ? it.scrollHeight - it.clientHeight : it.scrollWidth - it.clientWidth;
  const isScrolledBack = (it: Element) =>
    it[position] < Math.min(placed.current, endOf(it)) - NEAR_THE_END;
  const follow = () => {
    const element = ref.current as Element;
    element[position] = endOf(element);
    placed.current = element[position];
    setFollowing(true);
  };
  useRepaint(ref);
  useLayoutEffect(() => {
    const element = ref.current as Element;
    if (isFollowing ? !isScrolledBack(element) : endOf(element) === 0) follow();
  });
  const onScroll = () => {
    const element = ref.current as Element;
    if (!isFollowing) placed.current = endOf(element);
    setFollowing(!isScrolledBack(element));
  };
  return { scroller: { ref, onScroll, tabIndex: 0 }, isFollowing, follow };
}
