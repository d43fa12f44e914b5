import type { FileKind } from '../../importers/importer.ts';
import type { EditorDefinition } from './editor-definition.ts';
import { graphDefinition } from './graph/definition.ts';
import { mazeDefinition } from './maze/definition.svelte.ts';

const DEFINITIONS = new Map(Object.entries({ maze: mazeDefinition, graph: graphDefinition }));
export const EDITABLE_KINDS = [...DEFINITIONS.keys()] as FileKind[];

/** Undefined for a kind that cannot be edited. Give a definition only boards of its own kind. */
export function editorOf(kind: string = ''): EditorDefinition | undefined {
  return DEFINITIONS.get(kind) as EditorDefinition | undefined;
}
