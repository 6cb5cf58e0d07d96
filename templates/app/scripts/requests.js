// Requests to the application. A failure throws an Error whose message is meant for the teacher.

export async function sendRequest(url, options = {}) {
  const offlineError = new Error(document.body.dataset.offline);
  const response = await fetch(url, options).catch((error) => {
    throw error.name === "AbortError" ? error : offlineError;
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  throw body?.message ? new Error(body.message) : offlineError;
}

export async function postJson(url, body, options = {}) {
  const headers = { "Content-Type": "application/json" };
  const response = await sendRequest(url, { method: "POST", body: JSON.stringify(body), headers, ...options });
  return response.json();
}
