/** What a system keeps in a folder unasked. */
const UNSEEN = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__MACOSX$)/i;
const MOST_FILES = 5000;

async function addEntry(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (UNSEEN.test(entry.name) || files.length >= MOST_FILES) return;
  if (entry.isFile)
    return void files.push(
      await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)),
    );
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is read in batches, until an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (!batch.length) return;
    for (const inner of batch) await addEntry(inner, files);
  }
}

/** The files of a drop, with those in its folders. It must be called while the event lasts. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files];
  const found: File[] = [];
  for (const entry of entries) await addEntry(entry, found);
  return found;
}
