"use strict";
// A student's online copy: sends each edit through the outbox, and displays the state that the server returns.
(() => {
  const POLL_INTERVAL_MS = 20000, DEBOUNCE_MS = 400;
  const byId = (id) => document.getElementById(id);
  const main = document.querySelector("main"), config = main.dataset, maxLength = Number(config.maxLength);
  let serverState, clockOffset, endTime, lastTypedTime = 0, displayedTexts = readBoxes(main);
  let isSending = false, isHandingIn = false, failureCount = 0, timer, dueTime = Infinity;
  // After a first press on the hand-in button: "verifying" until the server has parsed every answer,
  // or "warned" once an answer needs attention.
  let handInCheck = null;
  const unparsedLabels = new Set(Object.keys(readFields(main)));

  // The server's clock, which all of a student's devices share.
  const getServerTime = () => Date.now() + clockOffset;
  const countSendable = () => outbox.listSendable(maxLength).length;
  const hasOversizedText = () => countSendable() < outbox.entries.size;
  const getLabel = (key) => key.split("#")[0];

  function setText(id, text) {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }

  function getStatusMessage() {
    if (failureCount && (serverState.open || outbox.entries.size)) return outbox.isPersistent() ? config.offline : config.offlineUnkept;
    if (hasOversizedText()) return config.tooLong;
    if (outbox.entries.size || isHandingIn || handInCheck === "verifying") return config.saving;
    if (!serverState.open) return serverState.late.length ? config.lateStatus.replace("…", serverState.late.join(", ")) : "";
    return Object.values(serverState.answers).some(Boolean) ? config.saved : config.autosave;
  }

  function updateControls() {
    byId("answers").disabled = !serverState.open || isHandingIn || handInCheck === "verifying";
    byId("finish").hidden = !serverState.open;
    setText("status", getStatusMessage());
  }

  // A text in the outbox always stays in its box.
  function updateBoxes() {
    const texts = splitAnswers(main, serverState.boxes), unsentLabels = new Set();
    for (const [key, { text }] of outbox.entries) {
      texts[key] = text;
      unsentLabels.add(getLabel(key));
    }
    for (const key of Object.keys(displayedTexts).filter((key) => texts[key] !== displayedTexts[key])) {
      fillBox(main, key, texts[key]);
      byId(`after-${getLabel(key)}`).innerHTML = "";
      unparsedLabels.add(getLabel(key));
    }
    displayedTexts = readBoxes(main);
    for (const label in serverState.boxes) {
      const parsedAnswer = byId(`after-${label}`);
      if (label in serverState.parsed_answers && !unsentLabels.has(label)) {
        parsedAnswer.innerHTML = serverState.parsed_answers[label];
        unparsedLabels.delete(label);
      }
      if (serverState.late.includes(label)) parsedAnswer.dataset.late = config.lateTag;
      else delete parsedAnswer.dataset.late;
    }
  }

  function cancelHandInCheck() {
    handInCheck = null;
    setText("warning", "");
  }

  // Warns about the answers that need attention, or else hands in once all are known to be readable.
  function checkAnswers() {
    const isUnreadable = (label) => !unparsedLabels.has(label) && byId(`after-${label}`).querySelector(".problem");
    const previousCheck = handInCheck;
    if (showAnswerWarning(main, Object.keys(serverState.boxes).filter(isUnreadable))) handInCheck = "warned";
    else if (previousCheck === "warned") handInCheck = null; // Another device has completed the answers.
    else if (unparsedLabels.size) handInCheck = "verifying";
    else [handInCheck, isHandingIn] = [null, true];
    updateControls();
    if (handInCheck === "warned" && previousCheck !== "warned") byId("warning").focus();
  }

  // `receivedTime` is when `state` reached this device, on the device's clock.
  function applyState(state, receivedTime) {
    const hasEnded = serverState?.open && !state.open;
    if (state.late_notice !== serverState?.late_notice) byId("late").innerHTML = state.late_notice;
    serverState = state;
    clockOffset = serverState.clock - receivedTime;
    endTime = serverState.open && serverState.remaining_ms !== null ? receivedTime + serverState.remaining_ms : Infinity;
    isHandingIn &&= serverState.open;
    if (!serverState.open) cancelHandInCheck();
    updateBoxes();
    if (handInCheck) checkAnswers();
    setText("notice", serverState.notice.replace("…", () => clock.formatMoment(serverState.notice_time)));
    clock.startCountdown(endTime, serverState.notice_time);
    updateControls();
    if (hasEnded) byId("notice").focus();
  }

  function scheduleSend(delay) {
    if (performance.now() + delay >= dueTime) return;
    clearTimeout(timer);
    dueTime = performance.now() + delay;
    timer = setTimeout(() => { dueTime = Infinity; sendChanges(); }, delay);
  }

  // With nothing to send, a request still fetches a new closing time or another device's answers.
  function scheduleNextSend() {
    const remainingMs = endTime - Date.now();
    if (isHandingIn || countSendable() || (handInCheck && unparsedLabels.size)) scheduleSend(isHandingIn || remainingMs < 5 * DEBOUNCE_MS ? 0 : DEBOUNCE_MS);
    else scheduleSend(Math.min(POLL_INTERVAL_MS, Math.max(remainingMs, DEBOUNCE_MS)));
  }

  async function sendChanges() {
    if (isSending) return;
    isSending = true;
    const { status, body } = await outbox.flushBatch(maxLength, isHandingIn, handInCheck ? [...unparsedLabels] : []);
    isSending = false;
    if (status !== 200) {
      scheduleSend(Math.min(500 * ++failureCount, 4000));
      return updateControls();
    }
    failureCount = 0;
    applyState(body, Date.now());
    if (serverState.released && !countSendable()) return location.reload();
    scheduleNextSend();
  }

  main.addEventListener("input", () => {
    const texts = readBoxes(main);
    lastTypedTime = Math.max(getServerTime(), serverState.clock + 1, lastTypedTime + 1);
    for (const key of Object.keys(texts).filter((key) => texts[key] !== displayedTexts[key])) {
      outbox.addEntry(key, { text: texts[key], typedTime: lastTypedTime });
      unparsedLabels.add(getLabel(key));
    }
    displayedTexts = texts;
    cancelHandInCheck();
    updateControls();
    if (!failureCount) scheduleNextSend();
  });
  main.addEventListener("change", sendChanges);
  addEventListener("online", sendChanges);
  document.addEventListener("visibilitychange", () => {
    // A hidden page may be discarded, so it does not wait for the request in flight. That request's
    // reply may then be the older one, so these entries stay in the outbox.
    if (document.hidden && countSendable()) outbox.postBatch(maxLength, false);
    else if (!document.hidden) sendChanges();
  });
  addEventListener("beforeunload", (event) => outbox.entries.size && (failureCount || hasOversizedText()) && event.preventDefault());

  byId("hand-in").addEventListener("click", (event) => {
    if (event.detail > 1) return; // A double click must not answer the warning.
    if (hasOversizedText()) return setText("warning", config.tooLong);
    if (handInCheck === "warned") [handInCheck, isHandingIn] = [null, true];
    else checkAnswers();
    updateControls();
    sendChanges();
  });

  // The embedded state dates from the first byte of the page, however long the rest took to load.
  const responseStart = performance.getEntriesByType("navigation")[0]?.responseStart;
  applyState(JSON.parse(config.state), Date.now() - (responseStart ? Math.floor(performance.now() - responseStart) : 0));
  scheduleNextSend();
})();
