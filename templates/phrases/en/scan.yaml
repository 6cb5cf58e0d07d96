sure: This reading of the handwriting has yet to be confirmed.
unsure: The reading of this handwriting is uncertain.
faint: This writing is very faint.
crossed: This answer seems to be crossed out.
outside: There is writing outside the box.
unread: The teacher reads this handwritten answer.
conflict: This page was scanned in two different versions.
missing: No scanned page shows this answer.
unverified: This box seems empty, but the answer may be written elsewhere on the page.
