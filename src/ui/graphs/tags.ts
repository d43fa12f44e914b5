import { drawGraph, type DrawGraph } from '../../timeline/scene/graph/drawing.ts';
import { withTags } from '../../timeline/scene/graph/tag-shapes.ts';

export const drawWithTags: DrawGraph = (...given) => drawGraph(...given, withTags);
