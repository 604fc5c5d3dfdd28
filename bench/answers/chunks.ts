import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MemoryVectorStore } from '@langchain/classic/vectorstores/memory';
import { RecursiveCharacterTextSplitter } from '@langchain/textsplitters';
import type { Reader } from '../../src/main/library/readers/reader';
import type { Embedder } from '../../src/main/models/embedder';

const TOP = 4;

export type SearchChunks = (query: string) => Promise<string>;

/** The index of LangChain's tutorial, over Briefdesk's embedder. Both baselines search it. */
export async function indexChunks(folder: string, reader: Reader, embedder: Embedder): Promise<SearchChunks> {
  const texts = [];
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    texts.push(/\.(md|txt|csv)$/.test(name) ? readFileSync(path, 'utf8') : (await reader.read(path)).text);
  }
  const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 1000, chunkOverlap: 200 });
  const store = await MemoryVectorStore.fromDocuments(await splitter.createDocuments(texts), {
    embedDocuments: async (chunks) => (await embedder.embed(chunks, 'passage')).map((vector) => [...vector]),
    embedQuery: async (query) => (await embedder.embed([query], 'query')).flatMap((vector) => [...vector]),
  });
  return async (query) => (await store.similaritySearch(query, TOP)).map(({ pageContent }) => pageContent).join('\n\n');
}
