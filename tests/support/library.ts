import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, testDesk } from './desk';

/** A desk whose library holds `files`, with short ways to ask it. */
export async function libraryOf(files = {}, options = {}) {
  const opened = testDesk(options);
  const { library } = opened.desk;
  const source = scratchFolder(files);
  const add = (paths = [source], clientId = null) => library.import({ paths, clientId });
  const search = (text, more = {}) => library.search({ text, clientId: null, ...more });
  return {
    ...opened,
    library,
    source,
    add,
    search,
    imported: await add(),
    best: async (text, more) => (await search(text, more)).hits[0],
    listed: (clientId = null) => library.documents({ clientId }),
  };
}

export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
