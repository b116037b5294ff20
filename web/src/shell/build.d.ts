/** Whether this is the build with no server, whose application runs on the device. */
declare const POCKET: boolean;
/** In that build, the full names of its folders. */
declare const FOLDERS: Record<string, string>;
/** In that build, the paths whose answers are files. */
declare const ANSWERS: string[];
