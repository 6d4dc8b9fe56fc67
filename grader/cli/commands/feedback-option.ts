import { Option } from "commander";

export const feedbackOption = (): Option =>
  new Option(
    "--feedback <level>",
    "what students learn, where the course does not say (default: examples)",
  ).choices(["full", "examples", "format"]);
