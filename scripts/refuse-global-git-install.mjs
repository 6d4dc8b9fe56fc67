// npm builds a git URL in a temporary clone, and passes --global on to the install that it runs there. That install
// fetches no build tools, and links the global package to the clone, which is about to be deleted.
if (process.env.npm_config_global === "true" && process.env._PACOTE_NO_PREPARE_) {
  console.error(
    "npm cannot build a git URL for a global install. Run `npm pack git+URL`, then `npm install --global` on the file that it writes.",
  );
  process.exit(1);
}
