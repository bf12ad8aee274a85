/** What systems and editors leave beside a file. */
export const LITTER =
  /(^|\/)([.~#]|(thumbs\.db|desktop\.ini)$)|~$|\.(bak|backup|old|orig|save|sw.|tmp)$/i;
