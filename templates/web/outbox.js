"use strict";
// The texts that the server has not acknowledged, by box key: a label, or "label#index" for a table
// cell. Each { text, typedTime } has its own localStorage entry, so that tabs do not erase each other's.
const outbox = (() => {
  const MAX_BATCH_LENGTH = 100000;
  const prefix = `grader ${location.pathname} `, entries = new Map();
  let isPersistent = true;

  function withStorage(action) {
    try {
      return action(localStorage);
    } catch {
      isPersistent = false;
    }
  }
  const readEntry = (key) => withStorage((storage) => JSON.parse(storage.getItem(prefix + key)));

  function addEntry(key, entry) {
    entries.set(key, entry);
    withStorage((storage) => storage.setItem(prefix + key, JSON.stringify(entry)));
  }

  // An entry typed after the acknowledged one stays.
  function removeEntry(key, acknowledged) {
    const isCovered = (entry) => entry && (entry.typedTime < acknowledged.typedTime || (entry.typedTime === acknowledged.typedTime && entry.text === acknowledged.text));
    if (isCovered(entries.get(key))) entries.delete(key);
    if (isCovered(readEntry(key))) withStorage((storage) => storage.removeItem(prefix + key));
  }

  const listSendable = (maxLength) => [...entries].filter(([, { text }]) => text.length <= maxLength);

  // Sends as many entries as fit in one request. The copy is handed in only with the last of them.
  async function postBatch(maxLength, handIn, labelsToParse = []) {
    let totalLength = 0;
    const sendable = listSendable(maxLength);
    const batch = sendable.filter(([, { text }]) => (totalLength += text.length) <= MAX_BATCH_LENGTH);
    const mapBatch = (pick) => Object.fromEntries(batch.map(([key, entry]) => [key, pick(entry)]));
    const response = await postJson(location.pathname, {
      answers: mapBatch(({ text }) => text.replace(/\p{Surrogate}/gu, "\ufffd")),
      typed: mapBatch(({ typedTime }) => typedTime),
      hand_in: handIn && batch.length === sendable.length,
      labels_to_parse: labelsToParse,
    });
    return { ...response, batch };
  }

  async function flushBatch(maxLength, handIn, labelsToParse) {
    const response = await postBatch(maxLength, handIn, labelsToParse);
    if (response.status === 200) for (const [key, entry] of response.batch) removeEntry(key, entry);
    return response;
  }

  for (const name of withStorage(Object.keys) ?? []) {
    const key = name.slice(prefix.length), entry = name.startsWith(prefix) && readEntry(key);
    if (entry) entries.set(key, entry);
  }
  return { entries, addEntry, listSendable, postBatch, flushBatch, isPersistent: () => isPersistent };
})();
