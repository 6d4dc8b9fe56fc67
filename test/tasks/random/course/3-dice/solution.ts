export const die = (faces) => 1 + Math.floor(faces * Math.random());

export const roll_totals = (faces, rolls) => Array.from({ length: rolls }, () => die(faces) + die(faces));
