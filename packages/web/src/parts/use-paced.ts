import { useEffect, useRef, useState } from 'preact/hooks';

/** Follows a value that may change often: once in each period, and not in a hidden tab or while `isHeld`. */
export function usePaced<Value>(value: Value, periodMs: number, isHeld?: () => boolean): Value {
  const [paced, setPaced] = useState(value);
  const latest = useRef({ value, isHeld });
  latest.current = { value, isHeld };
  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden && !latest.current.isHeld?.()) setPaced(latest.current.value);
    }, periodMs);
    return () => clearInterval(timer);
  }, [periodMs]);
  return paced;
}
