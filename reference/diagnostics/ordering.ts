/** Ranking is most of the work of a diagnostic. Draws are spread smoothly, which suits a bucket sort. */

/** A bucket with more values than this goes to the built-in sort, so that no input takes over n log n. */
const MOST_INSERTED = 32;

/** Each value's bucket, out of as many as there are values. A range of zero or infinity puts all in the first. */
function bucketsOf(values: Float64Array): Uint32Array {
  let least = Infinity;
  let greatest = -Infinity;
  for (let i = 0; i < values.length; i++) {
    least = Math.min(least, values[i]);
    greatest = Math.max(greatest, values[i]);
  }
  const scale = (values.length - 1) / (greatest - least);
  const buckets = new Uint32Array(values.length);
  for (let i = 0; i < values.length; i++) buckets[i] = (values[i] - least) * scale;
  return buckets;
}

function sortStretch(order: Uint32Array, from: number, to: number, values: Float64Array): void {
  for (let next = from + 1; next < to; next++) {
    const position = order[next];
    let place = next;
    for (; place > from && values[order[place - 1]] > values[position]; place--)
      order[place] = order[place - 1];
    order[place] = position;
  }
}

function sortCrowd(order: Uint32Array, values: Float64Array): void {
  order.sort((a, b) => values[a] - values[b]);
}

/** Where each bucket starts. Filling a bucket moves its edge on to where it ends. */
function edgesOf(buckets: Uint32Array): Uint32Array {
  const edges = new Uint32Array(buckets.length + 1);
  for (let i = 0; i < buckets.length; i++) edges[buckets[i] + 1]++;
  for (let bucket = 1; bucket < edges.length; bucket++) edges[bucket] += edges[bucket - 1];
  return edges;
}

/** The positions of the values, from that of the least to that of the greatest. None may be NaN. */
export function ascendingOrder(values: Float64Array): Uint32Array {
  const buckets = bucketsOf(values);
  const edges = edgesOf(buckets);
  const order = new Uint32Array(values.length);
  for (let i = 0; i < buckets.length; i++) order[edges[buckets[i]]++] = i;
  for (let bucket = 0, from = 0; bucket < values.length; from = edges[bucket++]) {
    if (edges[bucket] - from > MOST_INSERTED) sortCrowd(order.subarray(from, edges[bucket]), values);
    else sortStretch(order, from, edges[bucket], values);
  }
  return order;
}

/** Quick only if every value is already near its place. */
function sortByInsertion(values: Float64Array): void {
  for (let next = 1; next < values.length; next++) {
    const value = values[next];
    let place = next;
    for (; place > 0 && values[place - 1] > value; place--) values[place] = values[place - 1];
    values[place] = value;
  }
}

/** The values from least to greatest. On a long run, moving them is twice as quick as ordering their positions. */
export function ascending(values: Float64Array): Float64Array {
  const buckets = bucketsOf(values);
  const edges = edgesOf(buckets);
  const sorted = new Float64Array(values.length);
  for (let i = 0; i < buckets.length; i++) sorted[edges[buckets[i]]++] = values[i];
  for (let bucket = 0, from = 0; bucket < values.length; from = edges[bucket++])
    if (edges[bucket] - from > MOST_INSERTED) sorted.subarray(from, edges[bucket]).sort();
  sortByInsertion(sorted);
  return sorted;
}

/** The values at these positions. */
export function inOrder(values: Float64Array, order: Uint32Array): Float64Array {
  const picked = new Float64Array(order.length);
  for (let i = 0; i < order.length; i++) picked[i] = values[order[i]];
  return picked;
}

/** From the ascending order of values, that of their distances from a centre. It merges the two sides, from outside in. */
export function orderOfDistances(order: Uint32Array, distances: Float64Array): Uint32Array {
  const merged = new Uint32Array(order.length);
  for (let low = 0, high = order.length - 1; low <= high; ) {
    const place = high - low;
    merged[place] = order[distances[order[low]] > distances[order[high]] ? low++ : high--];
  }
  return merged;
}
