not_found:
  text: cannot be read ({reason})
  hint: check the path
unreadable:
  text: cannot be read ({reason})
  hint: close it if it is open in another program, and check its permissions
too_large:
  text: is larger than {megabytes} MB
  hint: split it into smaller files
not_text:
  text: is not a text file
  hint: save it as UTF-8 text
unwritable:
  text: cannot be written ({reason}), so nothing was changed
  hint: close it if it is open, check that the disk has room, and try again
reserved_name:
  text: Windows does not allow the name '{name}'
  hint: give another, such as '{allowed_name}'
system_error:
  text: "{reason}"
  hint: check the path, its permissions and the disk's room
reason_enoent: No such file or directory
reason_eacces: Permission denied
reason_eisdir: Is a directory
reason_enotdir: Not a directory
reason_eexist: File exists
reason_enospc: No space left on device
reason_erofs: Read-only file system
reason_other: "{description}"
