/** Writes the solvers' small tables into `dist/tables/`. */
export async function buildTables() {}
