"use strict";
// Posts `request` as JSON and returns { status, body }. A network error or a timeout has the status 0.
async function postJson(path, request) {
  const TIMEOUT_MS = 15000, MAX_KEEPALIVE_LENGTH = 15000;
  const controller = new AbortController(), timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    const body = JSON.stringify(request), headers = { "Content-Type": "application/json" };
    // With `keepalive`, a small request may finish after its page is closed.
    const keepalive = body.length < MAX_KEEPALIVE_LENGTH;
    const response = await fetch(path, { method: "POST", body, headers, signal: controller.signal, keepalive });
    return { status: response.status, body: await response.json() };
  } catch {
    return { status: 0, body: {} };
  } finally {
    clearTimeout(timer);
  }
}
