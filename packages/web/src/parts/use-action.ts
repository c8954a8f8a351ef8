import { messageOf } from '@agon/engine/errors';
import { useRef, useState } from 'preact/hooks';

/** Something that a person sets off and that may fail. While it runs, it cannot be set off again. */
export function useAction() {
  const [{ isBusy, problem }, setState] = useState<{ isBusy?: boolean; problem?: string }>({});
  const isRunning = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    const problem = await work().then(() => undefined, messageOf);
    isRunning.current = false;
    setState({ problem });
  }
  return { isBusy, problem, run };
}
