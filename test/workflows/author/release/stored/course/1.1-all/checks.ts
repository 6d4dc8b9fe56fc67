export const power = { accepts: ({ x }) => x > 2 / 2 };
export const lawful = {
  laws: { more: ({ args, output }) => (output > args.x + 2 - 0.5 ? undefined : "SECRET law.") },
};
export const figures = [{ title: "SECRET curve", x: { label: "x" }, y: { label: "y" }, truth: () => [] }];
