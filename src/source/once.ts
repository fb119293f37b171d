/** For a table that not every run needs: it is built when it is first asked for. */
export function once<Table>(build: () => Table): () => Table {
  let table: Table | undefined;
  return () => {
    table ??= build();
    return table;
  };
}
