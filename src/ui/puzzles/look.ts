import { createContext } from 'svelte';
import type { Look } from '../../storage/fifteen-record.ts';

export const FIRST_LOOK: Look = { showsNumbers: true, showsOriginal: true };
const OUR_PICTURE = 'puzzle.svg';

export const pictureIn = (look: Look): string => look.picture ?? OUR_PICTURE;

/** Lets a tray inside a player wear the picture of the game around it. */
export const [currentLook, provideLook, hasLook] = createContext<() => Look>();
