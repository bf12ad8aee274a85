/** Files to ignore: dotfiles, and the backup and lock files of operating systems and text editors. */
export const IGNORED_FILES =
  /(^|\/)([.~#]|(thumbs\.db|desktop\.ini)$)|~$|\.(bak|backup|old|orig|save|sw.|tmp)$/i;
