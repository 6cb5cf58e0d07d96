// Polls for the progress of jobs and for changes to the files that the page shows.
import { refreshPage } from "./page.js";
import { postJson } from "./requests.js";

const IDLE_INTERVAL_MS = 1500, BUSY_INTERVAL_MS = 250, CLOCK_INTERVAL_MS = 30000;
const main = document.getElementById("main"), jobs = document.getElementById("jobs");
const connection = document.getElementById("connection"), waiters = new Map();
let timer, lastRefreshTime = Date.now();

// Resolves to the URL of the job's result, which may be empty.
export function waitForJob(jobId) {
  schedulePoll(0);
  return new Promise((resolve) => waiters.set(jobId, resolve));
}

function schedulePoll(delayMs) {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    try {
      if (!document.hidden || waiters.size) await pollStatus();
      connection.hidden = true;
    } catch (error) {
      Object.assign(connection, { textContent: error.message, hidden: false });
    }
    schedulePoll(waiters.size || jobs.children.length ? BUSY_INTERVAL_MS : IDLE_INTERVAL_MS);
  }, delayMs);
}

async function pollStatus() {
  const { names, revision } = JSON.parse(main.dataset.watch);
  const status = await postJson("/teacher/poll", { names });
  const hasOtherJobEnded = [...jobs.children].some(({ dataset }) => dataset.job in status.finished && !waiters.has(dataset.job));
  showJobs(status.jobs);
  const finishedIds = [...waiters.keys()].filter((jobId) => jobId in status.finished);
  for (const jobId of finishedIds) {
    waiters.get(jobId)(status.finished[jobId]);
    waiters.delete(jobId);
  }
  const isClockDue = names.length && Date.now() - lastRefreshTime > CLOCK_INTERVAL_MS;
  // A waiter refreshes or leaves the page itself, and a refresh would take the job's notice from it.
  if (!finishedIds.length && !waiters.size && (status.revision !== revision || hasOtherJobEnded || isClockDue)) {
    lastRefreshTime = Date.now();
    await refreshPage({ isLiveOnly: true });
  }
}

// Updates only the progress of a job that is already shown, so that its button keeps the focus.
function showJobs(markup) {
  const freshJobs = [...Object.assign(document.createElement("div"), { innerHTML: markup }).children];
  const listIds = (elements) => [...elements].map(({ dataset }) => dataset.job).join();
  if (listIds(freshJobs) !== listIds(jobs.children)) return jobs.replaceChildren(...freshJobs);
  freshJobs.forEach((job, index) => jobs.children[index].querySelector("[data-progress]").replaceWith(job.querySelector("[data-progress]")));
}

schedulePoll(BUSY_INTERVAL_MS);
