/** What the page knows, and the one line in which its actions wait their turn. */
import type { Entry } from "../decisions/format.ts";
import type {
  AnswerSummary,
  AnswerView,
  ClassView,
  FileView,
  Overview,
  PairView,
  StudentView,
  TaskView,
} from "../views/shapes.ts";
import { linkTo, queryOf, type Route } from "./route.ts";

interface Shown {
  route: Route;
  overview?: Overview;
  task?: TaskView;
  answer?: AnswerView;
  whole?: ClassView;
  student?: StudentView;
  files?: FileView[];
}

export const session = {
  shown: { route: {} } as Shown,
  showsNames: false,
  showsFiles: false,
  /** This marker takes part `part` of `parts`, counting from 0. */
  share: { part: 0, parts: 1 },
  status: "",
  error: "",
  /** Actions that have not finished. */
  waiting: 0,
  /** This tab's decisions, and where each was made. */
  made: [] as { id: string; route: Route }[],
  redraw: (): void => {},
};

export async function ask<Reply>(path: string, query: object = {}, body?: object): Promise<Reply> {
  const address = `api/${path}?${queryOf({ ...query, names: session.showsNames })}`;
  const response = await fetch(address, body && { method: "POST", body: JSON.stringify(body) }).catch(() => {
    throw new Error('The server does not answer. Start "grade review" again, and open its new address.');
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

let line = Promise.resolve();
let failures = 0;

/** Runs actions in the order of the keys that were pressed. A failure drops those that were waiting behind it. */
export function act(action: () => unknown): Promise<void> {
  const failuresBefore = failures;
  session.waiting++;
  document.body.ariaBusy = "true";
  line = line.then(async () => {
    try {
      if (failures === failuresBefore) await action();
    } catch (error) {
      failures++;
      Object.assign(session, { status: "", error: (error as Error).message });
    }
    session.waiting--;
    document.body.ariaBusy = String(session.waiting > 0);
    session.redraw();
  });
  return line;
}

export const needsMarker = ({ state }: AnswerSummary): boolean => state !== "marked" && state !== "automatic";

export const inShare = ({ lot }: AnswerSummary): boolean => lot % session.share.parts === session.share.part;

export const pairKey = ({ students, evidence }: PairView): string =>
  [...students.map(({ ref }) => ref), evidence.slice(0, 8)].join("-");

/** All that waits for a person: held students first. */
export const queueOf = ({ students, pairs }: ClassView): Route[] => [
  ...students
    .filter(({ needsPerson }) => needsPerson)
    .sort((a, b) => Number(a.total !== undefined) - Number(b.total !== undefined))
    .map(({ ref }): Route => ({ view: "queue", ref })),
  ...pairs.filter(({ isOpen }) => isOpen).map((pair): Route => ({ view: "queue", pair: pairKey(pair) })),
];

const taskPath = ({ task = "" }: Route): string => `tasks/${encodeURIComponent(task)}`;
const askAnswer = (route: Route) =>
  ask<AnswerView>(`${taskPath(route)}/${route.ref}`, { alone: route.alone });

/** The answer that is likely to be wanted next. It is dropped whenever the page is refreshed. */
let ahead: { link: string; answer: Promise<AnswerView | undefined> } | undefined;

export function fetchAhead(route: Route): void {
  if (ahead?.link !== linkTo(route))
    ahead = { link: linkTo(route), answer: askAnswer(route).catch(() => undefined) };
}

async function loadTask(route: Route, known?: TaskView): Promise<Shown> {
  const task = known ?? (await ask<TaskView>(taskPath(route), { outcome: route.outcome }));
  const mine = task.answers.filter(inShare);
  const ref = route.ref ?? (mine.find(needsMarker) ?? mine[0])?.refs[0];
  const fetched = ahead?.link === linkTo(route) ? await ahead.answer : undefined;
  const answer = fetched ?? (ref ? await askAnswer({ ...route, ref }) : undefined);
  const hasFiles = answer && (answer.needsFiles || session.showsFiles);
  return {
    route: { ...route, ref: answer?.students[0].ref },
    task,
    answer,
    files: hasFiles ? await ask(`students/${ref}/files`) : undefined,
  };
}

async function loadClass(wanted: Route): Promise<Shown> {
  const whole = await ask<ClassView>("class");
  const isChosen = wanted.view === "class" || wanted.ref || wanted.pair;
  const route = isChosen ? wanted : (queueOf(whole)[0] ?? wanted);
  if (!route.ref) return { route, whole };
  return {
    route,
    whole,
    student: await ask(`students/${route.ref}`),
    files: await ask(`students/${route.ref}/files`),
  };
}

/** Shows a place. A step within a task keeps its list, so that it costs one small request at most. */
export async function show(wanted: Route, { isStep = false } = {}): Promise<void> {
  const { shown } = session;
  if (!isStep) ahead = undefined;
  const overview = isStep && shown.overview ? shown.overview : await ask<Overview>("overview");
  const first = overview.tasks.find(({ counts }) => counts.unmarked) ?? overview.tasks[0];
  const start: Route = first ? { task: first.name } : { view: "queue" };
  const route = wanted.view || wanted.task ? wanted : start;
  const loaded = await (route.view ? loadClass(route) : loadTask(route, isStep ? shown.task : undefined));
  session.shown = { overview, ...loaded };
  if (linkTo(loaded.route) !== linkTo(shown.route)) Object.assign(session, { status: "", error: "" });
  // A link that was followed meanwhile has its own turn coming.
  const isOurs = [linkTo(shown.route), linkTo(wanted), ""].includes(location.hash);
  if (isOurs && location.hash !== linkTo(loaded.route)) history.replaceState(null, "", linkTo(loaded.route));
}

export const refresh = (): Promise<void> => show(session.shown.route);

/** The page says "Saved" only once the server has answered, which it does once the decision is on disk. */
async function send(decision: object, route: Route, status: string): Promise<string> {
  const { id } = await ask<{ id: string }>("decisions", {}, decision).catch((error) => {
    throw new Error(`Not saved. ${error.message}`);
  });
  await show(route);
  Object.assign(session, { status, error: "" });
  return id;
}

export async function save(entries: Entry[]): Promise<void> {
  const { route } = session.shown;
  session.status = "Saving…";
  session.redraw();
  session.made.push({ id: await send({ entries }, route, "Saved"), route });
}

export async function undo(): Promise<void> {
  const last = session.made.at(-1);
  if (!last) {
    session.status = "Nothing to undo";
    return;
  }
  await send({ undoes: last.id }, last.route, "Undone");
  session.made.pop();
}
