/** A worksheet's columns, whose headings are in the language of whoever downloaded it. */
import { GradeError } from "../../../../core/errors.ts";
import { listOf } from "../../../../core/words.ts";

/** In English, German, French and Spanish. The keys are what `--columns` calls them. */
const HEADINGS = {
  identifier: ["Identifier", "ID", "Identifiant", "Identificador"],
  name: ["Full name", "Vollständiger Name", "Nom complet", "Nombre completo"],
  number: ["ID number", "ID-Nummer", "Numéro d'identification", "Número de ID"],
  login: ["Username", "Anmeldename", "Nom d'utilisateur", "Nombre de usuario"],
  email: ["Email address", "E-Mail-Adresse", "Adresse de courriel", "Dirección de correo"],
  group: ["Group", "Gruppe", "Groupe", "Grupo"],
  status: ["Status", "Status", "Statut", "Estado"],
  grade: ["Grade", "Bewertung", "Note", "Calificación"],
  maximum: ["Maximum grade", "Bestwertung", "Note maximale", "Calificación máxima"],
  changeable: [
    "Grade can be changed",
    "Bewertung kann geändert werden",
    "La note peut être modifiée",
    "La calificación puede ser cambiada",
  ],
  submitted: [
    "Last modified (submission)",
    "Zuletzt geändert (Abgabe)",
    "Dernière modification (travail remis)",
    "Última modificación (entrega)",
  ],
  comments: [
    "Feedback comments",
    "Feedback als Kommentar",
    "Feedback par commentaires",
    "Comentarios de retroalimentación",
  ],
};

export type Role = keyof typeof HEADINGS;
type Headings = Partial<Record<Role, string>>;
export const ROLES = Object.keys(HEADINGS) as Role[];

const fold = (heading: string): string => heading.normalize("NFKC").trim().toLowerCase().replaceAll("’", "'");

/** Reads `--columns grade=Cijfer`. */
export function namedColumns(pairs: string[] = []): Headings {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, role = "", heading] = /^([^=]*)=(.+)$/.exec(pair) ?? [];
      if (ROLES.includes(fold(role) as Role)) return [fold(role), heading];
      throw new GradeError(
        `--columns takes pairs such as grade=Cijfer, for ${listOf(ROLES, "or")}. It got "${pair}".`,
      );
    }),
  );
}

/** The index of each column, or -1. Undefined if these cells are no worksheet's header. */
export function columnsOf(header: string[], named: Headings): Record<Role, number> | undefined {
  const cells = header.map(fold);
  const inLanguage = (language: number) =>
    Object.fromEntries(
      ROLES.map((role) => [role, cells.indexOf(fold(named[role] ?? HEADINGS[role][language]))]),
    );
  return HEADINGS.grade
    .map((_, language) => inLanguage(language) as Record<Role, number>)
    .find(({ identifier, grade }) => identifier >= 0 && grade >= 0);
}
