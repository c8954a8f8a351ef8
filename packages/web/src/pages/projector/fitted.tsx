import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SMALLEST = 0.35;
const STEP = 0.95;

/** Nobody scrolls a projector, so its content shrinks until all of it shows. */
export function Fitted({ children }: { children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const overflows = () =>
      box.scrollHeight > box.clientHeight ||
      [...box.querySelectorAll('.scroller')].some((it) => it.scrollWidth > it.clientWidth + 1);
    const fit = () => {
      box.style.fontSize = '';
      // That is a phone, which can.
      if (innerWidth < innerHeight) return;
      for (let size = 1; size >= SMALLEST; size *= STEP) {
        box.style.fontSize = `${size}em`;
        if (!overflows()) return;
      }
    };
    const [content, size] = [new MutationObserver(fit), new ResizeObserver(fit)];
    content.observe(box, { childList: true, subtree: true });
    size.observe(box);
    return () => {
      content.disconnect();
      size.disconnect();
    };
  }, []);
  return (
    <div class="fitted" ref={ref}>
      {children}
    </div>
  );
}
