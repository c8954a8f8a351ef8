// The files that a person has picked or dropped.
import { isLeftOut, isMacMetadata, tooManyFiles } from '@agon/arena/archive-rules';

export interface Picked {
  /** With forward slashes, from the place where it was picked. */
  readonly path: string;
  readonly file: Blob;
}

export const isUnwanted = (name: string) => isLeftOut(name) || isMacMetadata(name);

export function fromPicker(files: FileList | null): Picked[] {
  return Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** To be called during the event, after which a browser empties `transfer`. */
export async function fromDrop(transfer: DataTransfer, mostFiles: number): Promise<Picked[]> {
  const entries = Array.from(transfer.items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return fromPicker(transfer.files);
  const picked: Picked[] = [];
  // Folders add their entries to the list as it is walked.
  for (const entry of entries.values()) {
    if (isUnwanted(entry.name)) continue;
    if (entry.isDirectory) entries.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
    else {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      if (picked.push({ path: entry.fullPath.slice(1), file }) > mostFiles)
        throw tooManyFiles(mostFiles);
    }
  }
  return picked;
}

/** They come a hundred at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return all;
    all.push(...some);
  }
}
