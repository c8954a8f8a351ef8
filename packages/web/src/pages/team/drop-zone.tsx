import { useEffect, useRef, useState } from 'preact/hooks';
import { fromDrop, fromPicker, type Picked } from '../../packing/sources.ts';

interface DropZoneProps {
  readonly mostFiles: number;
  onPicked(picked: Promise<Picked[]>): void;
}

/** Takes a drop anywhere on the page, since one that missed would make the browser leave it. */
export function DropZone({ mostFiles, onPicked }: DropZoneProps) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const hear = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') onPicked(fromDrop(event.dataTransfer, mostFiles));
    };
    const ending = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      document.addEventListener(type, hear, { signal: ending.signal });
    return () => ending.abort();
  }, [mostFiles, onPicked]);
  return (
    <div class={isOver ? 'drop-zone over' : 'drop-zone'}>
      <p>Drop a script, several files, a folder, a .zip or a .tar.gz</p>
      <div class="row">
        <Picker label="Choose files" onPicked={onPicked} />
        <Picker label="Choose a folder" onPicked={onPicked} isFolder />
      </div>
    </div>
  );
}

function Picker({
  label,
  isFolder,
  onPicked,
}: { label: string; isFolder?: boolean } & Pick<DropZoneProps, 'onPicked'>) {
  const ref = useRef<HTMLInputElement>(null);
  function onChange(): void {
    const input = ref.current as HTMLInputElement;
    onPicked(Promise.resolve(fromPicker(input.files)));
    // So that the same file can be picked again once it is mended.
    input.value = '';
  }
  return (
    <>
      <input
        ref={ref}
        type="file"
        hidden
        multiple
        onChange={onChange}
        {...{ webkitdirectory: isFolder }}
      />
      <button type="button" onClick={() => ref.current?.click()}>
        {label}
      </button>
    </>
  );
}
