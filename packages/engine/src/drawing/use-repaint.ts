import type { RefObject } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';

/** Renders the component again whenever the element's size or the page's theme changes. */
export function useRepaint(element: RefObject<Element | null>): void {
  const [, repaint] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const size = new ResizeObserver(() => repaint());
    const theme = new MutationObserver(() => repaint());
    size.observe(element.current as Element);
    theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    return () => {
      size.disconnect();
      theme.disconnect();
    };
  }, [element]);
}
