"use strict";
// Displays times in the time zone of the student's device, and counts down to the closing time.
const clock = (() => {
  const URGENT_SECONDS = 300, SECONDS_PER_DAY = 86400;
  const config = document.querySelector("main").dataset, timer = document.getElementById("timer");
  const locale = document.documentElement.lang;
  let tickTimeout;

  const formatTime = (time) => new Date(time).toLocaleTimeString(locale, { timeStyle: "short" });
  const formatDate = (time) => new Date(time).toLocaleDateString(locale, { day: "numeric", month: "long" });
  const formatMoment = (time) => config.moment.replace("$date", formatDate(time)).replace("$time", formatTime(time));

  function formatDuration(seconds) {
    const pad = (count) => String(count % 60).padStart(2, "0"), minutes = Math.floor(seconds / 60);
    return minutes < 60 ? `${minutes} min ${pad(seconds)} s` : `${Math.floor(minutes / 60)} h ${pad(minutes)} min`;
  }

  // `endTime` is on the device's clock, and infinite if there is none. `closingTime` is on the server's.
  function startCountdown(endTime, closingTime) {
    clearTimeout(tickTimeout);
    timer.hidden = endTime === Infinity;
    if (timer.hidden) return;
    const remainingMs = Math.max(0, endTime - Date.now()), seconds = Math.floor(remainingMs / 1000);
    document.getElementById("time-left").textContent = config.timeLeft.replace("$duration", formatDuration(seconds));
    document.getElementById("end-time").textContent = seconds < SECONDS_PER_DAY ? `(${config.endsAt.replace("$time", formatTime(closingTime))})` : "";
    timer.classList.toggle("urgent", seconds < URGENT_SECONDS);
    if (remainingMs) tickTimeout = setTimeout(startCountdown, (remainingMs % 1000) + 1, endTime, closingTime);
  }

  return { formatMoment, startCountdown };
})();
