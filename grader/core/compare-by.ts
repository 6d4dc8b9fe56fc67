/** Compares by each measure in turn, until one does not tie. Lower comes first, and false before true. */
export const compareBy =
  <Item>(...measures: ((item: Item) => number | boolean)[]) =>
  (a: Item, b: Item): number =>
    measures.reduce((order, measure) => order || Number(measure(a)) - Number(measure(b)), 0);
