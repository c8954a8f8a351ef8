import { useLayoutEffect } from 'preact/hooks';

const FIELDS =
  'input:not([type=range], [type=checkbox], [type=radio]), textarea, select, pre, dialog';
const PRESSABLE = 'a, button, summary, input';

/** Hears the keys that no field, dialog, button or shortcut of the browser's has a use for. `hear` says if it took one. */
export function useKeys(hear: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const isPress = event.key === ' ' || event.key === 'Enter';
      const isTaken = target.closest(isPress ? `${FIELDS}, ${PRESSABLE}` : FIELDS);
      if (isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
        return;
      if (hear(event)) event.preventDefault();
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  });
}
