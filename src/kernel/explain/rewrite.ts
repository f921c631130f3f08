// Makes the counted copy of a program: a counter for each block, and a note of each branch's turns.
import { Edits } from "./edits.js";
import type { Arm, Probes } from "./probes.js";
import type { ParsedProgram, Unit } from "./program.js";
import { ExpressionRewriter, type Scope } from "./rewrite-expressions.js";
import { bodyOf, childrenOf, endOf, type Node, offsetOf, startOf } from "./syntax.js";

/** Where control stands between two statements. */
interface Flow {
  /** Missing where the next statement may run more or less often than the last. */
  block?: number;
  arms: Arm[];
  /** The innermost switch: the arms that lead to it, and how many of its own have been met. */
  cases?: { site: number; arms: Arm[]; count: number };
}

const labels = ["CaseStmt", "DefaultStmt", "LabelStmt"];
const endsWithStatement = [...labels, "IfStmt", "ForStmt", "WhileStmt", "SwitchStmt", "AttributedStmt"];

class FunctionRewriter extends ExpressionRewriter {
  private jumps = 0;
  /** The launched kernel must reach its end, where its counters are added up. */
  private isLaunched = false;

  rewrite(body: Node, prologue: string | undefined): void {
    this.isLaunched = prologue !== undefined;
    // Some pragmas must come first in their braces.
    const [opening] = /^.(\s*#.*\n)*/.exec(this.unit.text.slice(startOf(body), endOf(body))) as string[];
    this.edits.insert(startOf(body) + opening.length, `${prologue ?? ""}_QS_COUNT(${this.probes.blocks.length});`);
    this.statement(body, { block: this.newBlock([]), arms: [] });
    if (this.isLaunched) this.edits.insert(endOf(body) - 1, "_qs_end:_qs_finish(_qs);");
  }

  protected nested(statements: Node, { block, arms }: Scope): undefined {
    this.statement(statements, { block: block(), arms });
  }

  private statement(node: Node, flow: Flow): Flow {
    if (node.kind === "NullStmt") return flow;
    if (node.kind === "CompoundStmt") return childrenOf(node).reduce((now, next) => this.statement(next, now), flow);
    if (labels.includes(node.kind ?? "")) return this.label(node, flow);

    const block = flow.block ?? this.newBlock(flow.arms);
    if (flow.block === undefined) this.edits.insert(startOf(node), `_QS_COUNT(${block});`);
    const scope = { block: () => block, arms: flow.arms };
    this.probes.charges.push({ ...this.at(node, scope), kind: "statement" });
    const jumpsBefore = this.jumps;
    const skipped = this.parts(node, scope, flow);
    if (this.jumps === jumpsBefore) return { ...flow, block };
    // What follows `if (…) return;` is its else in all but name.
    return { ...flow, block: undefined, arms: skipped ? [...flow.arms, skipped] : flow.arms };
  }

  private label(node: Node, flow: Flow): Flow {
    this.jumps++;
    const labelled = childrenOf(node).at(-1) as Node;
    const { cases } = flow;
    if (node.kind === "LabelStmt" || !cases || labels.includes(labelled.kind ?? "")) {
      return this.statement(labelled, { ...flow, block: undefined });
    }
    const arm = { site: cases.site, arm: ++cases.count };
    this.edits.insert(startOf(labelled), `_qs_turn(_qs,${arm.site},${arm.arm});`);
    return this.statement(labelled, { cases, arms: [...cases.arms, arm] });
  }

  /** For an `if` without `else`, returns the arm that skips its body. */
  private parts(node: Node, scope: Scope, flow: Flow): Arm | undefined {
    const children = childrenOf(node);
    const last = children.at(-1) as Node;
    switch (node.kind) {
      case "AttributedStmt":
        return this.parts(last, scope, flow);
      case "IfStmt":
      case "SwitchStmt":
        return this.branch(node, scope, flow);
      case "ForStmt":
        this.expression(children[0], scope);
        for (const part of children.slice(1, -1)) this.separately(part, flow.arms);
        this.loopBody(node, last, flow);
        return;
      case "WhileStmt":
        this.separately(children[0], flow.arms);
        this.loopBody(node, last, flow);
        return;
      case "DoStmt":
        this.loopBody(node, children[0], flow);
        this.separately(last, flow.arms);
        return;
      case "ReturnStmt":
        this.jumps++;
        if (this.isLaunched) this.edits.replace(startOf(node), startOf(node) + "return".length, "");
        if (last) this.expression(last, scope);
        if (this.isLaunched) this.edits.insert(this.endOfStatement(node), "goto _qs_end;");
        return;
      case "BreakStmt":
      case "ContinueStmt":
      case "GotoStmt":
        this.jumps++;
        return;
      default:
        this.expression(node, scope);
    }
  }

  private branch(node: Node, scope: Scope, flow: Flow): Arm | undefined {
    const [condition, ...bodies] = childrenOf(node);
    const site = this.newBranch(node, node.kind === "IfStmt" ? "if" : "switch");
    this.edits.insert(startOf(node), `_qs_note(_qs,${site},0,0);`);
    this.expression(condition, scope);
    if (node.kind === "SwitchStmt") {
      this.body(bodies[0], "", { arms: flow.arms, cases: { site, arms: flow.arms, count: 0 } });
      return;
    }
    for (const [index, body] of bodies.entries()) {
      const arms = [...flow.arms, { site, arm: index + 1 }];
      this.body(body, `_qs_turn(_qs,${site},${index + 1});`, { arms, cases: flow.cases });
    }
    return bodies.length === 1 ? { site, arm: 0 } : undefined;
  }

  private loopBody(loop: Node, body: Node, { arms, cases }: Flow): void {
    const site = this.newBranch(loop, "loop");
    this.body(body, `_qs_note(_qs,${site},1,0);`, { arms: [...arms, { site, arm: 1 }], cases });
  }

  private newBranch(node: Node, kind: "if" | "switch" | "loop"): number {
    return this.probes.sites.push({ kind, place: this.unit.placeAt(startOf(node)) }) - 1;
  }

  /** Adds braces, so that statements can be put before any statement. */
  private body(node: Node, first: string, flow: Flow): void {
    this.edits.insert(startOf(node), `{${first}`);
    this.statement(node, flow);
    this.edits.insert(this.endOfStatement(node), "}");
  }

  /** clang's ranges leave out most statements' semicolons. */
  private endOfStatement(node: Node): number {
    if (endsWithStatement.includes(node.kind ?? "")) return this.endOfStatement(childrenOf(node).at(-1) as Node);
    const isWhole = ["CompoundStmt", "DeclStmt", "NullStmt"].includes(node.kind ?? "");
    return isWhole ? endOf(node) : this.unit.text.indexOf(";", endOf(node)) + 1;
  }
}

function addParameter(unit: Unit, edits: Edits, declaration: Node, parameter: string, isLast: boolean): void {
  const parameters = childrenOf(declaration).filter(({ kind }) => kind === "ParmVarDecl");
  const open = unit.text.indexOf("(", offsetOf(declaration.loc)) + 1;
  if (!parameters.length) edits.replace(open, unit.text.indexOf(")", open), parameter);
  else if (!isLast) edits.insert(open, `${parameter},`);
  else edits.insert(closingBracket(unit.text, open), `,${parameter}`);
}

function closingBracket(text: string, from: number): number {
  let at = from;
  for (let depth = 1; depth > 0; at++) depth += text[at] === "(" ? 1 : text[at] === ")" ? -1 : 0;
  return at - 1;
}

/** A kernel that another calls becomes a plain function, as it takes a private pointer. */
function demote(edits: Edits, declaration: Node): void {
  for (const attribute of childrenOf(declaration)) {
    if (/^(OpenCLKernel|ReqdWorkGroupSize|WorkGroupSizeHint|VecTypeHint)Attr$/.test(attribute.kind ?? "")) {
      if (startOf(attribute) >= startOf(declaration)) edits.replace(startOf(attribute), endOf(attribute), "");
    }
  }
}

/** Returns the text of each unit. The kernel gains a last argument, `attribute` and a `prologue` that defines `_qs`. */
export function rewrite(program: ParsedProgram, attribute: string, prologue: string) {
  const probes: Probes = { blocks: [], charges: [], sites: [] };
  const texts = program.units.map((unit) => {
    const edits = new Edits(unit.text);
    for (const declaration of unit.declarations) {
      const key = unit.keys.get(declaration.id) as string;
      const body = bodyOf(declaration);
      const isLaunched = key === program.kernel.key;
      if (!program.reached.has(key)) {
        if (body) edits.replace(startOf(body), endOf(body), ";");
        continue;
      }
      if (isLaunched) edits.insert(startOf(declaration), attribute);
      else demote(edits, declaration);
      addParameter(unit, edits, declaration, isLaunched ? "__global uint *_qs_out" : "_QS_STATE", isLaunched);
      if (!body) continue;
      new FunctionRewriter(unit, edits, probes, key, program.reached).rewrite(body, isLaunched ? prologue : undefined);
    }
    return edits.apply();
  });
  return { texts, probes };
}
