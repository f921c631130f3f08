// The part of clang's JSON syntax tree that is read here, and questions about its nodes.

interface Location {
  offset?: number;
  tokLen?: number;
  /** Where the macro that holds this token was used. */
  expansionLoc?: Location;
  /** Set for what comes from a header. */
  includedFrom?: object;
}

interface TypeName {
  qualType: string;
  desugaredQualType?: string;
}

/** A part that is left out, such as a loop's condition, is an empty object. */
export interface Node {
  id: string;
  kind?: string;
  name?: string;
  mangledName?: string;
  isImplicit?: boolean;
  loc: Location;
  range: { begin: Location; end: Location };
  type?: TypeName;
  computeResultType?: TypeName;
  valueCategory?: string;
  castKind?: string;
  opcode?: string;
  referencedDecl?: Node;
  inner?: Node[];
  /** Takes the place of `inner` in an initialiser that is shorter than its array. */
  array_filler?: Node[];
}

export const childrenOf = (node: Node): Node[] => node.inner ?? node.array_filler ?? [];

export function* descendants(root: Node): Generator<Node> {
  for (const waiting = [root]; waiting.length; ) {
    const node = waiting.pop() as Node;
    yield node;
    for (const child of childrenOf(node).toReversed()) waiting.push(child);
  }
}

export const offsetOf = (location: Location): number => (location.expansionLoc ?? location).offset ?? 0;
export const startOf = (node: Node): number => offsetOf(node.range.begin);
export const endOf = ({ range: { end } }: Node): number => offsetOf(end) + ((end.expansionLoc ?? end).tokLen ?? 0);
export const bodyOf = (declaration: Node): Node | undefined =>
  childrenOf(declaration).find(({ kind }) => kind === "CompoundStmt");

export function withoutWrappers(node: Node, ...kinds: string[]): Node {
  return kinds.includes(node.kind ?? "") ? withoutWrappers(childrenOf(node)[0], ...kinds) : node;
}

export const calleeOf = (call: Node): Node | undefined =>
  withoutWrappers(childrenOf(call)[0], "ImplicitCastExpr", "ParenExpr").referencedDecl;

/** Tells expressions that every compiler works out beforehand: of literals, and of constants that are set to such. */
export function constantTester(root: Node): (node: Node) => boolean {
  const constants = new Set<string | undefined>();
  const isConstant = (node: Node): boolean => {
    if (node.kind === "UnaryExprOrTypeTraitExpr") return true;
    if (node.kind === "DeclRefExpr") return constants.has(node.referencedDecl?.id);
    return childrenOf(node).every(isConstant);
  };
  for (const node of descendants(root)) {
    const isFixed = node.kind === "VarDecl" && /^(const|__constant) [^*[]*$/.test(node.type?.qualType ?? "");
    if (node.kind === "EnumConstantDecl" || (isFixed && node.inner && isConstant(node))) constants.add(node.id);
  }
  return isConstant;
}

export type Space = "global" | "constant" | "local" | "generic" | "private";

/** A type, spelled without typedefs. */
export class Type {
  constructor(private readonly text: string) {}

  get isPointer(): boolean {
    return this.text.includes("*");
  }

  /** Of a pointer or an array. */
  get pointee(): Type {
    return this.isPointer ? new Type(this.text.slice(0, this.text.lastIndexOf("*"))) : this;
  }

  get space(): Space {
    const own = this.text.slice(this.text.lastIndexOf("*") + 1);
    return (/\b__(global|constant|local|generic)\b/.exec(own)?.[1] as Space | undefined) ?? "private";
  }

  get mentionsLocal(): boolean {
    return /\b__local\b/.test(this.text);
  }

  get lanes(): number {
    return this.isPointer ? 1 : Number(/ext_vector_type\((\d+)\)/.exec(this.text)?.[1] ?? 1);
  }

  get arithmetic(): "float" | "double" | "half" | "integer" {
    return (/\b(float|double|half)\b/.exec(this.text)?.[1] as "float" | undefined) ?? "integer";
  }

  /** Of a scalar, or of one lane of a vector. */
  get laneBytes(): number {
    const widths = [/\bchar\b/, /\b(short|half)\b/, /\b(int|float)\b/, /\b(long|double)\b/];
    return 2 ** widths.findIndex((width) => width.test(this.text));
  }
}

/** clang removes only the outermost typedef from a type's name. This removes the rest. */
export function typeReader(root: Node): (name: TypeName | undefined) => Type {
  const typedefs = new Map<string, string>();
  const spell = (name: TypeName | undefined): string =>
    (name?.desugaredQualType ?? name?.qualType ?? "").replace(/\w+/g, (word) => typedefs.get(word) ?? word);
  for (const node of descendants(root)) {
    if (node.kind === "TypedefDecl" && node.name) typedefs.set(node.name, spell(node.type));
  }
  return (name) => new Type(spell(name));
}

/** Which of `lanes` a vector's component names, such as `xy`, `s0F` or `odd`. */
export function selectLanes(lanes: number[], component: string): number[] {
  const half = Math.ceil(lanes.length / 2);
  if (component === "lo") return lanes.slice(0, half);
  if (component === "hi") return lanes.slice(half);
  if (component === "even" || component === "odd") {
    return lanes.filter((_, index) => index % 2 === Number(component === "odd"));
  }
  if (/^s/i.test(component)) return [...component.slice(1)].map((digit) => lanes[Number.parseInt(digit, 16)]);
  return [...component].map((letter) => lanes["xyzwrgba".indexOf(letter) % 4]);
}
