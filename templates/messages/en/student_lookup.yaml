# Errors of finding a student or a copy from a code, a version, an id or a name.
unknown_student:
  text: no student matches '{texts}'
  hint: check it against the roster
unknown_code:
  text: no copy has the code '{text}'
  hint: check the code printed on the copy
unknown_copy_or_student:
  text: no copy or student matches '{text}'
  hint: check it against the roster
misspelt_code:
  text: no copy has the code '{text}'
  hint: did you mean '{code}' ({student})?
misspelt_copy:
  text: no copy or student matches '{text}'
  hint: did you mean '{code}' ({student})?
no_copy:
  text: '{student} has no copy'
  hint: give a copy's code
no_version:
  text: '{student} has no copy'
  hint: give the version in a `Version` column
different_students:
  text: 'this names different students: {matches}'
  hint: correct the one that is wrong
match: '''{text}'' is {students}'
either: '{first} or {second}'
several_students:
  text: '''{text}'' could be {students}'
  hint: give the copy's code, or the exact id or email
wrong_name:
  text: '''{text}'' is {student}, not {name}'
  hint: correct the one that is wrong
row_without_copy:
  text: this row names no copy
  hint: give its code, its version or its student
version_without_student:
  text: this row of version {version} names no student
  hint: add the name
no_versions_built:
  text: this row names version '{version}', but no versions were built
  hint: give the copy's code, or remove that column
unknown_version:
  text: there is no version '{version}'
  hint: use 1 to {version_count}
wrong_version:
  text: copy {code} is not version {version}
  hint: correct the one that is wrong
