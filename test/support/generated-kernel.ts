// Random bodies for the kernel of counted-cases.ts. They have no races, and use only scalars, which Oclgrind can count.
import fc from "fast-check";

const text = (parts: TemplateStringsArray, ...holes: fc.Arbitrary<string | number>[]): fc.Arbitrary<string> =>
  fc.tuple(...holes).map((values) => String.raw({ raw: parts }, ...values));

const small = fc.integer({ min: 1, max: 7 });
const nesting = { maxDepth: 4, depthSize: "medium" } as const;

const { statement } = fc.letrec<Record<"index" | "value" | "test" | "statement", string>>((tie) => {
  const [index, value, test, statement] = [tie("index"), tie("value"), tie("test"), tie("statement")];
  return {
    index: fc.oneof(
      nesting,
      fc.constantFrom("i", "n"),
      text`(${index} * ${small} + n) % 16`,
      text`(${index} ^ ${small})`,
      text`(int)in[${index}]`,
      text`(${test} ? ${index} : ${small})`,
    ),
    value: fc.oneof(
      nesting,
      fc.constantFrom("x", "in[i]", "*o"),
      text`in[${index}]`,
      text`weights[${index} % 2]`,
      text`(${value} ${fc.constantFrom("+", "-", "*")} ${value})`,
      text`(${test} ? ${value} : ${value})`,
      text`fma(${value}, 0.25f, o[${index}])`,
      text`clipped(${value})`,
      text`twice(in, ${index})`,
      text`SQUARE(in[${index}])`,
      text`vload2(${index}, in).y`,
    ),
    test: fc.oneof(
      nesting,
      text`i > ${small}`,
      text`in[${index}] < ${small}`,
      text`(${test} ${fc.constantFrom("&&", "||")} !(${test}))`,
    ),
    statement: fc.oneof(
      nesting,
      text`x = ${value};`,
      text`o[${index}] ${fc.constantFrom("=", "+=", "-=")} ${value};`,
      text`atomic_add(ints, ${index});`,
      text`{ ${statement}\n${statement} ${statement} }`,
      text`if (${test}) ${statement}`,
      text`if (${test}) ${statement}\nelse ${statement}`,
      text`if (i == ${small} && ${test}) return;`,
      text`for (int j = 0; j < ${index} % 4; j++) { ${statement} if (${test}) ${fc.constantFrom("break", "continue")}; ${statement} }`,
      text`{ int j = 2; do ${statement} while (j-- > 0); }`,
      text`switch (${index} % 5) { case 0: ${statement} case 1: case 2: ${statement} break;\ndefault: ${statement} }`,
    ),
  };
});

export const generatedBody = (seed: number): string =>
  `int n = i / 2; float x = 1;\n${fc.sample(statement, { seed, numRuns: 4, unbiased: true }).join("\n")}\n*o += x;`;
