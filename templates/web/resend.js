"use strict";
// For a copy's pages that have no boxes: sends what an earlier page left on this device.
(async () => {
  const RETRY_DELAY_MS = 4000;
  const maxLength = Number(document.currentScript.dataset.maxLength);
  if (!outbox.listSendable(maxLength).length) return;
  while (outbox.listSendable(maxLength).length) {
    const { status } = await outbox.flushBatch(maxLength, false);
    if (status !== 200) await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
  }
  location.reload();
})();
