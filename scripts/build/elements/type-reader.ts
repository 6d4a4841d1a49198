import ts from 'typescript';

export interface Member {
  name: string;
  description: string;
  optional: boolean;
  type: ts.Type;
}

export interface TypeReader {
  /** The types that the file exports, by name. */
  exported: Map<string, ts.Type>;
  membersOf(type: ts.Type): Member[];
  /** The type as source text that names only built-in types and the file's own exports. */
  print(type: ts.Type): string;
  /** The same, but never just the name of the type itself. */
  expand(type: ts.Type): string;
  /** The printed members of a union, without `undefined`; with `plainOnly`, without objects too. */
  alternativesOf(type: ts.Type, options?: { plainOnly: boolean }): string[];
}

export const docComment = (text: string): string => (text ? `\n/** ${text} */\n` : '');

/** Reads the types that a file exports, with all that they take from other files written out. */
export function readTypes(file: string): TypeReader {
  const program = ts.createProgram([file], {
    strict: true,
    // The smallest library, as the others take seconds to parse and the types need none of them.
    lib: ['lib.es5.d.ts'],
    types: [],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  const exported = new Map(
    (module ? checker.getExportsOfModule(module) : []).map((symbol) => [
      symbol.name,
      checker.getDeclaredTypeOfSymbol(symbol),
    ]),
  );
  const names = new Map([...exported].map(([name, type]) => [type, name]));

  const membersOf = (type: ts.Type): Member[] =>
    checker.getPropertiesOfType(type).map((symbol) => ({
      name: symbol.name,
      description: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
      optional: !!(symbol.flags & ts.SymbolFlags.Optional),
      type: checker.getTypeOfSymbol(symbol),
    }));

  const isObject = (type: ts.Type): boolean =>
    !!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));

  function alternativesOf(type: ts.Type, { plainOnly = false } = {}): string[] {
    const texts = (type.isUnion() ? type.types : [type])
      .filter((part) => !(part.flags & ts.TypeFlags.Undefined) && !(plainOnly && isObject(part)))
      .map(print);
    // The compiler holds `boolean` as `false | true`.
    if (!texts.includes('true') || !texts.includes('false')) return texts;
    return [...texts.filter((text) => text !== 'true' && text !== 'false'), 'boolean'];
  }

  function printMember({ name, description, optional, type }: Member): string {
    const text = optional ? alternativesOf(type).join(' | ') : print(type);
    return `${docComment(description)}'${name}'${optional ? '?' : ''}: ${text};`;
  }

  function printFunction(signature: ts.Signature): string {
    const parameters = signature.parameters.map((symbol) => {
      const declaration = symbol.valueDeclaration as ts.ParameterDeclaration;
      const mark = checker.isOptionalParameter(declaration) ? '?' : '';
      return `${symbol.name}${mark}: ${print(checker.getTypeOfSymbol(symbol))}`;
    });
    return `((${parameters.join(', ')}) => ${print(signature.getReturnType())})`;
  }

  function expand(type: ts.Type): string {
    if (type.flags & ts.TypeFlags.Any) throw new Error(`A type in ${file} cannot be resolved.`);
    if (type.flags & ts.TypeFlags.Boolean) return 'boolean';
    if (type.isUnion()) return type.types.map(print).join(' | ');
    if (!isObject(type)) return checker.typeToString(type);
    const [signature] = type.getCallSignatures();
    if (signature) return printFunction(signature);
    const item = checker.isArrayType(type) && type.getNumberIndexType();
    if (item) return `Array<${print(item)}>`;
    const value = type.getStringIndexType();
    if (value) return `Record<string, ${print(value)}>`;
    return `{\n${membersOf(type).map(printMember).join('')}}`;
  }

  function print(type: ts.Type): string {
    return names.get(type) ?? expand(type);
  }

  return { exported, membersOf, print, expand, alternativesOf };
}
