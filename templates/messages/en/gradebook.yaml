not_found:
  text: there is no gradebook here
  hint: name the folder in which the copies were built
  cli_hint: name the folder that `grader build` made
newer_format:
  text: it is in format {version}, and this grader reads up to {supported_version}
  hint: install a newer grader
locked:
  text: "nothing was changed: {reason}"
  hint: another grader command is using it; wait for that one to end
corrupt:
  text: "nothing was changed: {reason}"
  hint: put back a copy from the backups folder
unwritable:
  text: "nothing was changed: {reason}"
  hint: check that the disk has room and that the folder is not read-only

# The registry of assessments
registry_inaccessible:
  text: the registry of assessments is not accessible ({reason})
  hint: check its permissions
registry_entry_corrupt:
  text: this registry entry is corrupt
  hint: delete it, then mark each unreleased test again
  cli_hint: delete it, then run `grader grade` on each unreleased test
unreadable_for_practice:
  text: practice cannot check which exercises this test holds ({reason})
  hint: wait for other grader commands to end, or restore it from its backups
