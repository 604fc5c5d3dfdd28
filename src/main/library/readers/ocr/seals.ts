const TILE = 8;

/**
 * Rubs out red seals, leaving the black words under them, and says whether there were any. Red words elsewhere stay,
 * such as a letterhead or a total: a seal is one unbroken shape, about as tall as it is wide.
 */
export function liftSeals(rgba: Uint8ClampedArray, width: number, height: number): boolean {
  const across = Math.ceil(width / TILE);
  const red = new Set<number>();
  const isRed = (at: number) => (rgba[at] as number) - Math.max(rgba[at + 1] as number, rgba[at + 2] as number) > 45;
  for (let y = 0; y < height; y += 2)
    for (let x = 0; x < width; x += 2)
      if (isRed(4 * (y * width + x))) red.add(Math.floor(y / TILE) * across + Math.floor(x / TILE));
  let found = false;
  for (const first of red) {
    const shape = [first];
    red.delete(first);
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (const tile of shape) {
      const [x, y] = [(tile % across) * TILE, Math.floor(tile / across) * TILE];
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x + TILE),
        Math.max(bottom, y + TILE),
      ];
      for (const row of [-across, 0, across])
        for (const step of [-1, 0, 1]) if (red.delete(tile + row + step)) shape.push(tile + row + step);
    }
    const [shorter = 0, longer = 0] = [right - left, bottom - top].sort((a, b) => a - b);
    const solid = shape.length * TILE * TILE > 0.85 * shorter * longer;
    if (
      shorter < 0.06 * Math.max(width, height) ||
      longer > 2 * shorter ||
      longer > 0.45 * Math.max(width, height) ||
      solid
    )
      continue;
    found = true;
    for (let y = top; y < Math.min(bottom, height); y++)
      for (let x = left; x < Math.min(right, width); x++) {
        const at = 4 * (y * width + x);
        const [level, redness] = [rgba[at] as number, (rgba[at] as number) - (rgba[at + 1] as number)];
        rgba.fill(level + Math.max(0, level > 120 ? redness : 0), at, at + 3);
      }
  }
  return found;
}
