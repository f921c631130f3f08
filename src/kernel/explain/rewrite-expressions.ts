// Charges an expression's operations to its block, and sends its memory accesses through the recording functions.
import { type Direction, describeBuiltIn } from "./built-ins.js";
import type { Edits } from "./edits.js";
import type { Operation } from "./explanation.js";
import type { Arm, Probes } from "./probes.js";
import type { Unit } from "./program.js";
import {
  calleeOf,
  childrenOf,
  endOf,
  type Node,
  offsetOf,
  type Space,
  selectLanes,
  startOf,
  type Type,
  withoutWrappers,
} from "./syntax.js";

export interface Scope {
  /** The current block, which may be made only now. */
  block(): number;
  arms: Arm[];
}

const arithmetic = /^([-+*/%&|^]|<<|>>)=?$|^(\+\+|--|~)$/;
const directionBits = { load: 1, store: 2, update: 3 };

export abstract class ExpressionRewriter {
  constructor(
    protected readonly unit: Unit,
    protected readonly edits: Edits,
    protected readonly probes: Probes,
    /** The key of the function being rewritten, and of all that have a body. */
    protected readonly owner: string,
    private readonly defined: ReadonlyMap<string, unknown>,
  ) {}

  /** For statements inside an expression, as in `({ … })`. */
  protected abstract nested(statements: Node, scope: Scope): undefined;

  protected newBlock(arms: Arm[]): number {
    return this.probes.blocks.push({ owner: this.owner, arms }) - 1;
  }

  protected at(node: Node, scope: Scope) {
    return { block: scope.block(), place: this.unit.placeAt(startOf(node)) };
  }

  protected expression(node: Node, scope: Scope): undefined {
    const [first, ...rest] = childrenOf(node);
    const type = this.typeOf(node);
    switch (node.kind) {
      case "UnaryExprOrTypeTraitExpr":
      case "ConstantExpr":
        return;
      case "StmtExpr":
        return this.nested(first, scope);
      case "CallExpr":
        return this.call(node, scope);
      case "BlockExpr":
      case "GCCAsmStmt":
      case "AtomicExpr":
      case "BinaryConditionalOperator":
      case "GenericSelectionExpr":
      case "ChooseExpr":
        return this.uncounted(node, scope, this.textOf(node).slice(0, 40));
      case "ImplicitCastExpr":
      case "AsTypeExpr":
        // clang marks every read with a cast, except that of as_TYPE's operand.
        if (node.castKind === "LValueToRValue" || (!node.castKind && first.valueCategory === "lvalue")) {
          return this.access(first, "load", scope);
        }
        break;
      case "CStyleCastExpr":
        // Were the operand to gain a leading bracket, `(float4)a[i].x` would be read as a vector literal's lane.
        if (type.lanes > 1 && this.unit.text[startOf(first)] !== "(") {
          return this.wrap(first, "(", ")", () => this.expression(first, scope));
        }
        break;
      case "ConditionalOperator":
        return this.shortCircuit(first, rest, scope);
      case "BinaryOperator":
      case "CompoundAssignOperator":
      case "UnaryOperator":
        return this.operator(node, scope);
    }
    for (const child of childrenOf(node)) this.expression(child, scope);
  }

  /** An expression that may run more or less often than its statement. It gets a counter if it needs one. */
  protected separately(node: Node, arms: Arm[]): void {
    if (!node.kind) return;
    const opening = this.edits.insert(startOf(node), "");
    let block: number | undefined;
    this.expression(node, { arms, block: () => (block ??= this.newBlock(arms)) });
    if (block === undefined) return;
    opening.text = `(_QS_COUNT(${block}),`;
    this.edits.insert(endOf(node), ")");
  }

  /** With a vector as its condition, `?:`, `&&` and `||` evaluate all of their operands. */
  private shortCircuit(condition: Node, others: Node[], scope: Scope): undefined {
    this.expression(condition, scope);
    for (const other of others) {
      if (this.typeOf(condition).lanes > 1) this.expression(other, scope);
      else this.separately(other, scope.arms);
    }
  }

  private operator(node: Node, scope: Scope): undefined {
    const [first, ...rest] = childrenOf(node);
    const { opcode = "" } = node;
    if (opcode === "&&" || opcode === "||") return this.shortCircuit(first, rest, scope);
    const updates = node.kind === "CompoundAssignOperator" || opcode === "++" || opcode === "--";
    if (updates || opcode === "=") this.access(first, updates ? "update" : "store", scope);
    else this.expression(first, scope);
    for (const other of rest) this.expression(other, scope);

    const type = this.unit.typeOf(node.computeResultType ?? node.type);
    const counts = arithmetic.test(opcode) && (rest.length > 0 || updates || opcode === "~");
    if (counts && !type.isPointer && !this.unit.isConstant(node)) this.charge(node, scope, type.arithmetic, type.lanes);
  }

  private call(node: Node, scope: Scope): undefined {
    const [calleeName, ...args] = childrenOf(node);
    const callee = calleeOf(node);
    const key = this.unit.keys.get(callee?.id ?? "");
    if (key !== undefined && this.defined.has(key)) {
      this.probes.charges.push({ ...this.at(node, scope), kind: "call", name: key });
      this.edits.insert(this.unit.text.indexOf("(", endOf(calleeName)) + 1, args.length ? "_qs," : "_qs");
      for (const argument of args) this.expression(argument, scope);
      return;
    }
    const name = callee?.name ?? "a block";
    const types = args.map((argument) => this.typeOf(argument));
    const { operation, pointer, vector, isUncounted } = describeBuiltIn(name, this.typeOf(node), types);
    if (isUncounted || key !== undefined || callee?.kind !== "FunctionDecl") this.uncounted(node, scope, name);
    else if (operation && !name.startsWith("__builtin_")) this.charge(node, scope, ...operation);

    const target = pointer && args[pointer.argument];
    const space = target ? this.pointeeSpace(target) : "private";
    const isRecorded = pointer && target && space !== "private";
    for (const argument of args.slice(0, isRecorded ? pointer.argument - (vector ? 1 : 0) : undefined)) {
      this.expression(argument, scope);
    }
    if (!isRecorded) return;
    const site = this.newAccess(node, space, pointer.direction, scope);
    if (vector) {
      // vload4(offset, p) becomes vload4(0, 4 * offset + p), so that one expression holds the address.
      const offset = args[pointer.argument - 1];
      const bytes = vector.lanes * types[pointer.argument].pointee.laneBytes;
      this.edits.insert(startOf(offset), `0,_QS_PART(${site},${bytes},1,(${vector.step}*(size_t)(`);
      this.expression(offset, scope);
      const comma = this.unit.text.indexOf(",", endOf(offset));
      this.edits.replace(comma, comma + 1, ")+(");
      this.expression(target, scope);
      this.edits.insert(endOf(target), ")))");
    } else this.wrap(target, `_QS_WHOLE(${site},(`, "))", () => this.expression(target, scope));
    for (const argument of args.slice(pointer.argument + 1)) this.expression(argument, scope);
  }

  /** From OpenCL C 2.0, an argument is made generic on its way in. What it was before saves asking at run time. */
  private pointeeSpace(pointer: Node): Space {
    const { space } = this.typeOf(pointer).pointee;
    const isConverted =
      space === "generic" && pointer.kind === "ImplicitCastExpr" && pointer.castKind !== "LValueToRValue";
    return isConverted ? this.pointeeSpace(childrenOf(pointer)[0]) : space;
  }

  /** A vector's lane has no address, so the vector's is recorded, with a mask of the lanes. */
  private lanesOf(node: Node): { whole: Node; lanes?: number[] } {
    const whole = withoutWrappers(node, "ParenExpr");
    const [base] = childrenOf(whole);
    const isNamed = whole.kind === "ExtVectorElementExpr";
    if (!isNamed && !(whole.kind === "ArraySubscriptExpr" && this.typeOf(base).lanes > 1)) return { whole };
    const outer = this.lanesOf(base);
    const lanes = outer.lanes ?? [...Array(this.typeOf(base).pointee.lanes).keys()];
    const component = isNamed ? this.unit.text.slice(offsetOf(whole.range.end), endOf(whole)) : "x";
    return { whole: outer.whole, lanes: selectLanes(lanes, component) };
  }

  private access(node: Node, direction: Direction, scope: Scope): undefined {
    const { whole, lanes } = this.lanesOf(node);
    const isArrow = lanes !== undefined && this.typeOf(whole).isPointer;
    const type = isArrow ? this.typeOf(whole).pointee : this.typeOf(whole);
    // A named constant is compiled into the code.
    const isFolded = this.unit.isConstant(whole);
    if (type.space === "private" || isFolded) return this.expression(node, scope);

    const site = this.newAccess(node, type.space, direction, scope);
    const mask = lanes?.reduce((bits, lane) => bits | (1 << lane), 0);
    const macro = lanes ? `_QS_PART(${site},${type.laneBytes},${mask},` : `_QS_WHOLE(${site},`;
    this.edits.insert(startOf(whole), isArrow ? `${macro}(` : `(*${macro}&(`);
    this.expression(node, scope);
    this.edits.insert(endOf(whole), isArrow ? "))" : ")))");
  }

  /** Returns the first arguments of _QS_WHOLE and _QS_PART. A generic access has three sites in a row. */
  private newAccess(node: Node, space: Exclude<Space, "private">, direction: Direction, scope: Scope): string {
    const at = this.at(node, scope);
    this.probes.charges.push({ ...at, kind: "access" });
    const site = this.probes.sites.length;
    for (const each of space === "generic" ? (["global", "local"] as const) : [space]) {
      this.probes.sites.push({ kind: "access", place: at.place, space: each, direction, text: this.textOf(node) });
    }
    if (space === "generic") this.probes.sites.push({ kind: "unplaced", place: at.place });
    return `_qs_${space},${site},${directionBits[direction]}`;
  }

  private charge(node: Node, scope: Scope, operation: Operation, amount: number): void {
    // An operator belongs to the line of its last operand, which tells the lines of a long sum apart.
    const last = node.kind === "CallExpr" || node.kind === "CompoundAssignOperator" ? node : childrenOf(node).at(-1);
    this.probes.charges.push({ ...this.at(last ?? node, scope), kind: "operation", operation, amount });
  }

  private uncounted(node: Node, scope: Scope, name: string): undefined {
    this.probes.charges.push({ ...this.at(node, scope), kind: "uncounted", name });
  }

  private wrap(node: Node, before: string, after: string, inside: () => void): undefined {
    this.edits.insert(startOf(node), before);
    inside();
    this.edits.insert(endOf(node), after);
  }

  private typeOf(node: Node): Type {
    return this.unit.typeOf(node.type);
  }

  private textOf(node: Node): string {
    return this.unit.text.slice(startOf(node), endOf(node)).replace(/\s+/g, " ");
  }
}
