// An exercise's code imports its data files as text.
declare module "*.csv" {
  const text: string;
  export default text;
}
declare module "*.dat" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}

/** The numbers under `given` in exercise.yaml, or a variant's. */
declare const given: Record<string, number>;
