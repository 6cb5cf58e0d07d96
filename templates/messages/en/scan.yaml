progress: Scanning
not_installed:
  text: scanning is not installed
  hint: install grader again with the extra "scan", as the tutorial's last step shows
  cli_hint: in grader's own folder, run `uv tool install --python 3.13 --reinstall ".[scan]"` or `pip install ".[scan]"`
no_files:
  text: there is no scan here
  hint: give PDF, PNG, JPEG or TIFF files
file_not_found:
  text: there is no such file
  hint: check the path
encrypted_file:
  text: is locked by a password
  hint: save it without one
damaged_file:
  text: is damaged, or is not a PDF, PNG, JPEG or TIFF file
  hint: scan or save it again in one of these formats
too_many_pages:
  text: has over {limit} pages
  hint: split it
too_many_pixels:
  text: has a page of over {megapixels} million pixels
  hint: scan it at 300 dpi
multiple_pages:
  text: it shows more than one page, or text around the page, so nothing on it was read
  hint: scan or photograph each page alone, or crop the picture to one page at a time
single_page_expected:
  text: a copy's code and a page number name one page
  hint: give a file that holds only that page
unreadable_qr_code:
  text: its QR code cannot be read
  hint: scan it again alone, or type the code that is printed on it
  cli_hint: scan it again alone, or type its code in `grader serve` or in `grader scan "{directory}" "{file}" --copy CODE --page N`
qr_code_mismatch:
  text: its QR code says page {page} of {copy}
  hint: scan it without typing a code
  cli_hint: leave out --copy and --page
photocopied_version:
  text: it is a photocopy of version {version}, which names no student
  hint: type these answers into the grid
other_assessment:
  text: it is page {page} of {copy}, from another assessment
  hint: scan it into that one
fiducials_not_found:
  text: the black squares of page {page} of {copy} cannot be found on it
  hint: if anything is written on it, scan it again, flat and whole
fields_not_found:
  text: the boxes of page {page} of {copy} cannot all be found on it
  hint: scan it again, flat and whole
conflicting_scan:
  text: page {page} of {copy} differs from its earlier scan
  hint: review it
handwriting_without_field:
  text: page {page} of {copy} has no box but may be written on
  hint: look at it
