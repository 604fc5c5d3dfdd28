import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MemoryVectorStore } from '@langchain/classic/vectorstores/memory';
import { RecursiveCharacterTextSplitter } from '@langchain/textsplitters';
import type { Reader } from '../../src/main/library/readers/reader';
import type { Embedder } from '../../src/main/models/embedder';
import { embedderKind } from '../../src/main/models/local/embedder';
import { installedCard } from '../../src/main/models/local/install';
import { tokenizerFrom } from '../../src/main/models/local/tokenizer';
import { cacheFolder } from '../../src/main/platform/folders';

/** The embedder reads 128 tokens, two of them marks. Eight such chunks hold about as much as the tutorial's four. */
const CHUNKS = { chunkSize: 126, chunkOverlap: 25 };
const TOP = 8;

function tokenCounter(): (text: string) => number {
  const { folder = '' } = installedCard(embedderKind, cacheFolder()) ?? {};
  const tokenizer = tokenizerFrom(JSON.parse(readFileSync(join(folder, 'tokenizer.json'), 'utf8')));
  return (text) => tokenizer.tokenize(text).length;
}

export type SearchChunks = (query: string) => Promise<string>;

/** The index of LangChain's tutorial, over Briefdesk's embedder. Both baselines search it. */
export async function indexChunks(folder: string, reader: Reader, embedder: Embedder): Promise<SearchChunks> {
  const texts = [];
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    texts.push(/\.(md|txt|csv)$/.test(name) ? readFileSync(path, 'utf8') : (await reader.read(path)).text);
  }
  const splitter = new RecursiveCharacterTextSplitter({ ...CHUNKS, lengthFunction: tokenCounter() });
  const store = await MemoryVectorStore.fromDocuments(await splitter.createDocuments(texts), {
    embedDocuments: async (chunks) => (await embedder.embed(chunks, 'passage')).map((vector) => [...vector]),
    embedQuery: async (query) => (await embedder.embed([query], 'query')).flatMap((vector) => [...vector]),
  });
  return async (query) => (await store.similaritySearch(query, TOP)).map(({ pageContent }) => pageContent).join('\n\n');
}
