export const BYTECODE_IN_HOME = ".driver-bytecode";
