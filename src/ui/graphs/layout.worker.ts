import { graphFromData, type GraphData } from '../../worlds/graph/graph-data.ts';
import { positionsOf } from '../../worlds/graph/graph-layout.ts';

onmessage = ({ data }: MessageEvent<GraphData>) => postMessage(positionsOf(graphFromData(data)));
