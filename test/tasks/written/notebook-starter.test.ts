import { describe, expect, test } from "vitest";
import { hasPython } from "../../support/needs.ts";
import { codeCell, coinCourse, markdownCell, notebook, png, pngAddress } from "./support.ts";

const { marked, starter } = coinCourse();

describe.skipIf(!hasPython())("in Jupyter", () => {
  test("the notebook starter is not attempted until its cells are filled in", async () => {
    const text = await starter("notebook", "exercise-1.ipynb");
    const untouched = await marked({ "exercise-1.ipynb": text });
    expect([untouched.proof.cause, untouched.plot.cause]).toEqual(["not-attempted", "not-attempted"]);

    const { cells } = JSON.parse(text);
    const at = (words) => cells.findIndex(({ source }) => String(source).includes(words));
    const attachments = { "image.png": { "image/png": png("attached").toString("base64") } };
    cells[at("Write your answer")] = markdownCell("So $x$. ![image.png](attachment:image.png)", attachments);
    cells[at("Draw the plot")] = codeCell("draw()", "saved");
    const { proof, plot } = await marked({ "exercise-1.ipynb": notebook(...cells) });
    expect(proof).toMatchObject({
      answer: "So $x$. [Picture 1]",
      pictures: [pngAddress("attached")],
      source: { cell: 3 },
    });
    expect(plot).toMatchObject({ status: "manual", pictures: [pngAddress("saved")] });
  });
});
