import { languageNamed } from "../languages/registry.ts";
import type { CourseOptions } from "../workflows/course-options.ts";
import { connectKernel } from "../workflows/student/live/connection.ts";
import { serveKernel } from "../workflows/student/live/serve.ts";

/** `grade live LANGUAGE`, which the packages for notebooks start. */
export async function live(language: string, options: CourseOptions): Promise<never> {
  // An interrupt that is meant for any cell reaches the kernel's children too.
  process.on("SIGINT", () => {});
  await serveKernel(await connectKernel(languageNamed(language), console.log), options);
  // An interrupted command may have left work under way.
  process.exit(0);
}
