import { migrateDocument } from "../../src/migration/migrate.ts";

const unsaved = new Set<unknown>();

/** Brings a document up to date in memory as it loads, and remembers that what is stored is still old. */
export function migrateOnLoad(source: Record<string, unknown>): void {
  if (migrateDocument(source)) unsaved.add(source._id);
}

export const wasMigratedOnLoad = ({ id }: { id: string | null }): boolean => unsaved.has(id);
