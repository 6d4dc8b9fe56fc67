export const cliOnDemand = {
  watch: () => import("./watch.ts"),
  github: () => import("./github.ts"),
  progress: () => import("../reports/terminal/progress.ts"),
  feedbackPage: () => import("../reports/html/feedback-page.ts"),
  junit: () => import("../reports/junit.ts"),
};
