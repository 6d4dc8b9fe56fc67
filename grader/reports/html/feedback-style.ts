import { FIGURE_STYLE } from "../plots/figure.ts";
import { EXERCISE_STYLE } from "./exercise-parts.ts";

export const FEEDBACK_STYLE = `${EXERCISE_STYLE}${FIGURE_STYLE}
.good { --tone: var(--good); } .bad { --tone: var(--bad); } .part { --tone: var(--part); }
.open { --tone: var(--soft); } .manual { --tone: var(--link); }
.banner { display: flex; flex-wrap: wrap; gap: .75rem 1rem; align-items: end; justify-content: space-between; }
.banner h1 { margin: 0; }
.banner > div { min-width: 0; }
.total { flex: none; margin: 0; font-size: clamp(1.8rem, 7vw, 2.6rem); font-weight: 700; line-height: 1; }
.total span { color: var(--soft); font-size: .55em; font-weight: 400; }
.meter { height: .5rem; margin: 1rem 0 .6rem; border-radius: 1rem; background: var(--rule); overflow: hidden; }
.meter div { height: 100%; background: var(--good); }
.sign { display: inline-block; flex: none; width: 1.35rem; height: 1.35rem; border: 1.5px solid var(--tone);
  border-radius: 50%; color: var(--tone); font-size: .8rem; font-weight: 700; line-height: 1.2rem; text-align: center; }
.sign.good, .sign.bad { background: var(--tone); color: var(--paper); }
.sign.bad { border-radius: .3rem; }
nav { margin-top: 1.25rem; }
nav > div { display: flex; flex-wrap: wrap; gap: .25rem .75rem; padding: .45rem 0; border-top: 1px solid var(--rule); }
nav a { flex: 1 1 18rem; }
nav .signs { display: flex; flex-wrap: wrap; gap: .2rem; align-items: center; }
nav b { min-width: 3rem; margin-left: auto; text-align: right; }
details { margin: .75rem 0; }
aside { margin: .75rem 0; padding: .6rem .8rem; border-left: 3px solid var(--tone, var(--link));
  border-radius: 0 .4rem .4rem 0; background: var(--wash); break-inside: avoid; }
aside p { margin: .15rem 0; }
.said { white-space: pre-wrap; overflow-wrap: anywhere; }
.task { padding: .8rem 0 .5rem 2rem; border-top: 1px solid var(--rule); break-inside: avoid; }
.task > header { display: flex; flex-wrap: wrap; gap: .1rem .65rem; align-items: center; margin-left: -2rem; }
.task h3 { flex: 1 1 auto; max-width: calc(100% - 2rem); margin: 0; }
.task > .prose > p { margin: .3rem 0; }
.task aside { --tone: var(--link); }
.verdict { margin-left: auto; color: var(--tone); font-size: .875rem; font-weight: 600; white-space: nowrap; }
.verdict b { margin-left: .4rem; color: var(--ink); }
.message { padding: .5rem .8rem; border-left: 3px solid var(--tone); border-radius: 0 .4rem .4rem 0;
  background: color-mix(in srgb, var(--tone) 9%, var(--paper)); }
.good > .message, .open > .message, .manual > .message { margin: .3rem 0; padding: 0; border: 0; background: none;
  color: var(--soft); }
dl { display: grid; grid-template-columns: 4.6rem minmax(0, 1fr); gap: .15rem .6rem; align-items: baseline; margin: .5rem 0; }
dt { font-size: .875rem; }
dd { overflow: auto hidden; }
dd code { white-space: pre-wrap; }
@media (max-width: 30rem) {
  .task { padding-left: 0; }
  .task > header { margin-left: 0; }
  .verdict { flex-basis: 100%; padding-left: 2rem; }
  nav a { flex: 1 1 70%; }
  nav .signs { flex-basis: 100%; order: 1; }
}
@media print {
  summary { display: none; }
  details::details-content { content-visibility: visible; }
}`;
