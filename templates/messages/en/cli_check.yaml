file_valid: "{file}: no fault"
variants_valid:
  one: "{file}: no fault in {count} distinct variant"
  other: "{file}: no fault in {count} distinct variants"
exhausted: "{summary} (no more could be drawn)"
rejections: "rejected {count} of {draw_count} draws: {reason}"
answer_count:
  one: "{count} answer"
  other: "{count} answers"
answer_range: "{count} answers, from {lowest} to {highest}, median {median}"
distribution: "{answers}; guessing '{guess:.40}' earns {percent}%"
all_valid: "{file_count} files checked, none with faults"
some_invalid: "{file_count} files checked, {count} with faults"
