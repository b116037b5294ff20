/** Whether this is the build with no server, whose application runs on the device. */
declare const POCKET: boolean;
