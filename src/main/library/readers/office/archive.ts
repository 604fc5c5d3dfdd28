import { posix } from 'node:path';
import type { Source } from '../block';
import { enforce } from '../limits';
import { attribute, type Element, findAll, parseMarkup } from '../markup';
import { openZip } from '../zip';

/** A file inside an Office archive, with the way to the parts that it refers to. */
export interface Part {
  path: string;
  bytes(): Uint8Array;
  xml(take?: (element: Element) => boolean): Element;
  byId(id: string | undefined): Part | undefined;
  /** By the last word of the relationship's type, such as `styles`. */
  byType(type: string): Part[];
}

/** Markup outweighs its text many times over, but a string has a greatest length. */
const MARKUP_PER_CHARACTER = 15;

/** The main part of a Word, Excel or PowerPoint file. Its sizes are checked before anything is unpacked. */
export function mainPartOf(source: Source): Part {
  const zip = openZip(source);
  const names = new Map(zip.entries.map(({ name }) => [name.replaceAll('\\', '/').toLowerCase(), name]));

  function partAt(path: string): Part {
    const stored = names.get(path.toLowerCase()) ?? '';
    const unpack = () => zip.unpack(stored);
    let links: Element[] | undefined;
    function linked(matches: (link: Element) => boolean): Part[] {
      links ??= findAll(
        partAt(posix.join(posix.dirname(path), '_rels', `${posix.basename(path)}.rels`)).xml(),
        'Relationship',
      );
      return links
        .filter((link) => matches(link) && attribute(link, 'TargetMode') !== 'External')
        .map((link) => posix.resolve('/', posix.dirname(path), attribute(link, 'Target') ?? '').slice(1))
        .filter((target) => names.has(target.toLowerCase()))
        .map(partAt);
    }
    return {
      path,
      bytes: unpack,
      xml(take) {
        const content = unpack();
        enforce('characters', content.length / MARKUP_PER_CHARACTER);
        return parseMarkup(new TextDecoder(content[0] === 0xff ? 'utf-16le' : 'utf-8').decode(content), 'xml', take);
      },
      byId: (id) => linked((link) => attribute(link, 'Id') === id)[0],
      byType: (type) => linked((link) => attribute(link, 'Type')?.endsWith(`/${type}`) ?? false),
    };
  }

  const [main] = partAt('').byType('officeDocument');
  if (!main) throw new Error('it has no main part');
  return main;
}

/** The id by which an element refers to another part. A plain `id` beside it means something else. */
export function linkIn(element: Element | undefined, name = 'id'): string | undefined {
  return Object.entries(element?.attributes ?? {}).find(([key]) => key.endsWith(`:${name}`))?.[1];
}
