/** How each platform names a class's files and lists its students. A unit is a person, or a team. */

const squashed = (name) => name.split(" ").reverse().join("").toLowerCase();
const minute = (work) => String(work).padStart(2, "0");

const canvasExport = (people) => ({
  csv: [
    "Student,ID,SIS User ID,SIS Login ID,Section,Sheet (5)",
    'Points Possible,,,,,"1,000.00"',
    ...people.map(
      ({ name, user, number, login }) =>
        `"${name.split(" ").reverse().join(", ")}",${user},${number},${login},A,`,
    ),
  ].join("\n"),
  userOf: (row) => row.ID,
  markOf: (row) => row["Sheet (5)"],
  loginColumn: "SIS Login ID",
});

const moodleWorksheet = (people) => ({
  csv: [
    "Identifier,Full name,ID number,Username,Group,Grade,Maximum grade",
    ...people.map(
      ({ name, user, number, login, team }) =>
        `Participant ${user},${name},${number},${login},${team?.name ?? ""},,1000`,
    ),
  ].join("\n"),
  userOf: (row) => row.Identifier.replace(/\D/g, ""),
  markOf: (row) => row.Grade,
  loginColumn: "Username",
});

const turned = (name) => name.split(" ").reverse().join(",");

const blackboardExport = (people) => ({
  csv: [
    'Last Name,First Name,Username,Student ID,"Sheet [Total Pts: 1,000.00 Score] |7"',
    ...people.map(({ name, number, login }) => `${turned(name)},${login},${number},Needs Grading`),
  ].join("\n"),
  userOf: (row) => people.find(({ login }) => login === row.Username).user,
  markOf: (row) => row["Sheet [Total Pts: 1,000.00 Score] |7"],
  loginColumn: "Username",
});

const brightspaceExport = (people) => ({
  csv: [
    "OrgDefinedId,Username,Last Name,First Name,Sheet Points Grade <Numeric MaxPoints:1000>,End-of-Line Indicator",
    ...people.map(({ name, number, login }) => `#${number},#${login},${turned(name)},,#`),
  ].join("\n"),
  userOf: (row) => people.find(({ number }) => `#${number}` === row.OrgDefinedId).user,
  markOf: (row) => row["Sheet Points Grade <Numeric MaxPoints:1000>"],
  loginColumn: "Username",
});

const foldersBy = (field, column) => ({
  gradebook: canvasExport,
  files: (unit, work) => ({ [`${unit[field]}/a.yaml`]: work }),
  folderOf: (unit) => unit[field],
  column,
  needsWholeGradebook: true,
  isPlain: true,
});

export const PLATFORMS = {
  canvas: {
    gradebook: canvasExport,
    files: ({ name, user }, work) => ({ [`${squashed(name)}_${user}_${90_000 + work}_a.yaml`]: work }),
    isOrdered: true,
  },
  moodle: {
    gradebook: moodleWorksheet,
    files: ({ name, user }, work) => ({ [`${name}_${user}_assignsubmission_file/a.yaml`]: work }),
  },
  moodleTeams: {
    gradebook: moodleWorksheet,
    files: ({ name, id }, work) => ({ [`${name}_${id}_assignsubmission_file/a.yaml`]: work }),
    hasTeams: true,
  },
  blackboard: {
    gradebook: blackboardExport,
    files: ({ login }, work) => ({
      [`Sheet_${login}_attempt_2031-03-14-16-${minute(work)}-00_a.yaml`]: work,
    }),
    isOrdered: true,
  },
  brightspace: {
    gradebook: brightspaceExport,
    files: ({ name, number }, work) => ({
      [`${number}-77 - ${name} - Mar 4, 2031 2${minute(work)} PM - a.yaml`]: work,
    }),
    isOrdered: true,
    goesByName: true,
    needsWholeGradebook: true,
  },
  gradescope: {
    gradebook: canvasExport,
    files: (_unit, work) => ({ [`submission_${work}/a.yaml`]: work }),
    paperwork: (handedIn) => ({
      "submission_metadata.yml": handedIn
        .map(
          ([{ name, number }, work]) =>
            `submission_${work}:\n  :created_at: 2031-03-14 16:${minute(work)}:00 Z\n  :submitters:\n  - { ":name": ${name}, ":sid": ${number} }\n`,
        )
        .join(""),
    }),
    isOrdered: true,
  },
  foldersByNumber: foldersBy("number", "SIS User ID"),
  foldersByUser: foldersBy("user", "ID"),
  foldersByLogin: foldersBy("login", "SIS Login ID"),
};
