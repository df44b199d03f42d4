// The Count view: the counting formulas, with the working shown.

import { newestOnly } from "./api.js";
import { button, card, debounced, errorLine, field, fill, h } from "./dom.js";
import { grouped } from "./numbers.js";

// The title, the question, and a label and an example for each argument.
const QUESTIONS = new Map(
  Object.entries({
    assignments: [
      "Codes",
      "In how many ways can each item be given one of the values?",
      ["Items", "4"],
      ["Values", "7"],
    ],
    permutations: [
      "Orders",
      "In how many ways can some of the items be put in a row?",
      ["Items", "7"],
      ["How many (empty for all)", "4"],
    ],
    combinations: [
      "Sets",
      "In how many ways can some of the items be chosen?",
      ["Items", "7"],
      ["How many", "4"],
    ],
    anagrams: [
      "Anagrams",
      "In how many ways can the letters be ordered, if some are alike?",
      ["Word", "STAAEEE"],
    ],
    bins: [
      "Bins",
      "In how many ways can alike items, of one kind or several, go into bins?",
      ["How many of each kind", "R=4 B=3 G=2"],
      ["Bins", "6"],
    ],
  }),
);
const LONGEST_GROUPED = 3000;

export function countView({ parameters, remember, signal }) {
  let question, inputs;
  const [tabs, form] = [h("div.line"), h("div")];
  const [total, working, error] = [h("div", { role: "status" }), h("div"), errorLine()];
  const ordered = h("input", {
    type: "checkbox",
    checked: parameters.get("ordered") === "true",
    onchange: count,
  });
  const counting = newestOnly(signal, (failure) => {
    error.show(failure);
    fill(total, h("p.aside", "No result."));
    fill(working);
  });

  function pose(name, values = []) {
    question = QUESTIONS.has(name) ? name : "assignments";
    const [, text, ...blanks] = QUESTIONS.get(question);
    inputs = blanks.map(([, example], place) =>
      h("input", {
        type: "text",
        value: values[place] ?? example,
        spellcheck: "false",
        oninput: debounced(count),
      }),
    );
    fill(
      tabs,
      [...QUESTIONS].map(([each, [title]]) =>
        button(title, () => pose(each), { "aria-pressed": String(each === question) }),
      ),
    );
    fill(
      form,
      h("p", text),
      h(
        "div.fields",
        inputs.map((input, place) => field(blanks[place][0], input)),
      ),
      question === "bins" && h("label.check", ordered, "The order inside a bin matters"),
      blanks[0][0] === "Items" &&
        h(
          "p.aside",
          "Items can be a number, letters such as RGB, or names such as red,green,blue.",
        ),
    );
    count();
  }

  function count() {
    const [first, second = ""] = inputs.map((input) => input.value);
    const body = { question, first, second, ordered: ordered.checked };
    remember(new URLSearchParams(body));
    counting(async (ask) => {
      const { count_text: digits, explanation, members, truncated } = await ask("ways", body);
      const [idea, ...steps] = explanation.split("\n\n");
      error.show();
      fill(
        total,
        digits.length > LONGEST_GROUPED
          ? field(
              `All ${grouped(String(digits.length))} digits`,
              h("textarea", { readonly: true, rows: 6 }, digits),
            )
          : h(
              `p.total.${digits.length > 30 ? "long" : ""}`,
              h("strong", grouped(digits)),
              digits === "1" ? " way" : " ways",
            ),
      );
      fill(
        working,
        h("p", idea),
        steps.map((step) => h("pre", step)),
        members.length > 0 && [
          h("h3", truncated ? `The first ${members.length}` : "All of them"),
          h(
            "ul.members",
            members.map((member) => h("li", member || "(empty)")),
          ),
        ],
      );
    });
  }

  pose(parameters.get("question"), [parameters.get("first"), parameters.get("second")]);
  return h(
    "div.columns",
    card("What shall we count?", tabs, form, error),
    card("", total, working),
  );
}
