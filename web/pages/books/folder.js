/** An HTML book that is dropped with its pictures, or the pictures of a scan. */

/** What a book can use. A folder may hold much else, which is not sent. */
const USED = /\.(x?html?|opf|xml|png|jpe?g|gif|webp|svg|tiff?|jp2|bmp|heic)$/i;
const PAGE = /\.x?html?$/i;
const PICTURE = /\.(png|jpe?g|gif|webp|tiff?)$/i;

/**
 * The things that were dropped as one book, if they are a folder, pages with their pictures, or
 * several pictures alone.
 * @param {FileSystemEntry[]} entries
 */
export async function droppedFolder(entries) {
  const has = (/** @type {RegExp} */ kind) => entries.some(({ name }) => kind.test(name));
  const isScan = entries.length > 1 && entries.every(({ name }) => PICTURE.test(name));
  const isOne = entries.some((entry) => entry.isDirectory) || (has(PAGE) && has(PICTURE)) || isScan;
  if (!isOne) return null;
  const named = entries.find(({ name }) => PAGE.test(name)) ?? entries[0];
  const files = (await Promise.all(entries.map(filesOf))).flat();
  const top = entries.length === 1 ? `/${named?.name}/` : "/";
  return bundle(
    named?.name.replace(PAGE, "") ?? "",
    files.map(([path, file]) => [path.slice(top.length), file]),
  );
}

/**
 * The same for a folder that was chosen.
 * @param {File[]} files
 */
export function chosenFolder(files) {
  const [name = ""] = files[0]?.webkitRelativePath.split("/") ?? [];
  return bundle(
    name,
    files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]),
  );
}

/**
 * As `POST /books/folder` takes them.
 * @param {string} name
 * @param {[path: string, File][]} all
 */
function bundle(name, all) {
  const files = all.filter(([path]) => USED.test(path));
  const list = JSON.stringify(files.map(([path, { size }]) => [path, size]));
  return new File([list, "\n", ...files.map(([, file]) => file)], name);
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<[path: string, File][]>}
 */
async function filesOf(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [[entry.fullPath, await new Promise((done, fail) => file.file(done, fail))]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesOf))));
  }
}
