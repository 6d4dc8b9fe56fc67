import fc from "fast-check";

// Every property test replays the same inputs, unless PROPERTY_SEED asks for others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1763) });
