/** The number value * exp(scale), which overflows no sooner than its logarithm. Ordinary numbers have scale 0. */
export interface Wide {
  value: number;
  scale: number;
}

/** Up to exp(±300), the product of two values is still a double. */
const ORDINARY_LOG = 300;

export function wide(value: number, scale = 0): Wide {
  if (value === 0 || !Number.isFinite(value)) return { value, scale: 0 };
  const log = Math.log(Math.abs(value)) + scale;
  if (Math.abs(log) < ORDINARY_LOG || !Number.isFinite(log)) {
    return { value: scale === 0 ? value : Math.sign(value) * Math.exp(log), scale: 0 };
  }
  return { value: Math.sign(value), scale: log };
}

export const toNumber = ({ value, scale }: Wide): number => value * Math.exp(scale);
export const logOfSize = ({ value, scale }: Wide): number => Math.log(Math.abs(value)) + scale;
export const negate = ({ value, scale }: Wide): Wide => ({ value: -value, scale });
export const multiply = (a: Wide, b: Wide): Wide => wide(a.value * b.value, a.scale + b.scale);
export const divide = (a: Wide, b: Wide): Wide => wide(a.value / b.value, a.scale - b.scale);
export const subtract = (a: Wide, b: Wide): Wide => add(a, negate(b));

export function add(a: Wide, b: Wide): Wide {
  if (a.value === 0 || b.value === 0) return a.value === 0 ? b : a;
  const scale = Math.max(a.scale, b.scale);
  return wide(a.value * Math.exp(a.scale - scale) + b.value * Math.exp(b.scale - scale), scale);
}

export function power(base: Wide, exponent: Wide): Wide {
  const times = toNumber(exponent);
  const log = times * logOfSize(base);
  const isOrdinary = base.value === 0 || (base.scale === 0 && Math.abs(log) < ORDINARY_LOG);
  return isOrdinary ? wide(base.value ** times) : wide(Math.sign(base.value) ** times, log);
}
