// A button with `data-print` opens the browser's print dialog.
addEventListener("click", ({ target }) => target.closest("[data-print]") && print());
