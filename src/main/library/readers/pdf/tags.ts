import type { PDFPageProxy } from 'pdfjs-dist';
import type { StructTreeContent, StructTreeNode } from 'pdfjs-dist/types/src/display/api';
import type { TaggedCell } from '../layout/tagged-tables';

type Node = StructTreeNode | StructTreeContent;

const within = (node: Node, ...roles: string[]): StructTreeNode[] =>
  'role' in node
    ? node.children.flatMap((child) =>
        'role' in child && roles.includes(child.role) ? child : within(child, ...roles),
      )
    : [];

const tagsIn = (node: Node): number[] =>
  'role' in node ? node.children.flatMap(tagsIn) : node.type === 'content' ? [Number(node.id.split('_mc')[1])] : [];

/** The tables that a tagged PDF declares on a page, as rows of cells. A table that holds another only lays out the page. */
export async function taggedTables(page: PDFPageProxy): Promise<TaggedCell[][][]> {
  const innermost = (node: Node): StructTreeNode[] =>
    within(node, 'Table').flatMap((table) => (within(table, 'Table').length ? innermost(table) : table));
  const tree = await page.getStructTree().catch(() => null);
  return (tree ? innermost(tree) : []).map((table) =>
    within(table, 'TR').map((row) =>
      within(row, 'TD', 'TH').map((cell) => ({ tags: tagsIn(cell), heads: cell.role === 'TH' })),
    ),
  );
}
