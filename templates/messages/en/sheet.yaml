no_points_to_scale:
  text: every part of {exercise} is worth 0 points, so the sheet cannot share points among them
  hint: give points to its parts, or remove its points from the sheet
cannot_scan:
  text: these copies have no answer boxes, so they cannot be scanned
  hint: type the answers or the points into the answer grid
