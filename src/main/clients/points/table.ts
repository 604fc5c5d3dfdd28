import shipped from '@resources/packs/migration/points.json';
import { type PointsTable, pointsTableSchema } from '@shared/points';
import { z } from 'zod';
import { type Database, json } from '../../store/database';

export interface TableInForce {
  table: PointsTable;
  edited: boolean;
}

/** The practice's own table if it has edited one, else the pack's. */
export function tableInForce(database: Database): TableInForce {
  const own = database.get(z.object({ figures: json(pointsTableSchema) }), 'SELECT figures FROM points_table');
  return { table: own?.figures ?? pointsTableSchema.parse(shipped), edited: own !== undefined };
}

/** Null goes back to the pack's table. */
export function saveTable(database: Database, table: PointsTable | null): void {
  if (table) database.run('INSERT OR REPLACE INTO points_table (id, figures) VALUES (1, ?)', JSON.stringify(table));
  else database.run('DELETE FROM points_table');
}
