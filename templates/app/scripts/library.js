// The library: searching as one types, previews that load when they come into view, and the basket.
import { refreshPage } from "./page.js";
import { postJson, sendRequest } from "./requests.js";

const SEARCH_DELAY_MS = 120;
const searchForm = document.getElementById("search"), cardsByName = new Map(), pendingCards = new Set();
let searchTimer, searchController, isLoading = false, basketQueue = Promise.resolve(), previewCount = 0;

const getBasket = () => document.querySelector("[data-sheet]").dataset;

function setQueryParameters(entries) {
  const url = new URL(location);
  // An empty `sheet` stays in the address: it asks for a new sheet instead of the current one.
  for (const [name, value] of entries) value || name === "sheet" ? url.searchParams.set(name, value) : url.searchParams.delete(name);
  history.replaceState(null, "", url);
}

function showError(container, error) {
  container.append(Object.assign(document.createElement("p"), { className: "alert error form-error", role: "alert", textContent: error.message }));
}

async function loadPreview(card) {
  const preview = card.querySelector(".library-preview");
  const query = new URLSearchParams({ name: card.dataset.exercise, variant: card.dataset.variant ?? 1 });
  if (card.querySelector("[data-key]").ariaPressed === "true") query.set("key", "1");
  card.dataset.query = query;
  preview.ariaBusy = "true";
  try {
    const markup = await (await sendRequest(`/teacher/exercise/preview?${query}`)).text();
    if (card.dataset.query !== query.toString()) return;
    // Every preview numbers its questions from 1a, and an id must be unique on the page.
    preview.innerHTML = markup.replace(/ (id|aria-describedby)="hint-/g, ` $1="hint-${++previewCount}-`);
    card.querySelector("span[data-points]").textContent = preview.firstElementChild.dataset.points ?? "";
    card.querySelector("[data-add]").disabled = Boolean(preview.querySelector("[data-broken]"));
  } catch (error) {
    preview.replaceChildren();
    showError(preview, error);
  }
  preview.ariaBusy = null;
}

// One at a time, so that a search or an addition never waits behind previews.
async function loadPendingPreviews() {
  if (isLoading) return;
  isLoading = true;
  for (const card of pendingCards) {
    pendingCards.delete(card);
    observer.unobserve(card);
    await loadPreview(card);
  }
  isLoading = false;
}

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) isIntersecting ? pendingCards.add(target) : pendingCards.delete(target);
  loadPendingPreviews();
}, { rootMargin: "400px" });

// A card that was shown before is reused, with its preview.
function registerCards() {
  for (const card of document.querySelectorAll("[data-exercise]")) {
    const knownCard = cardsByName.get(card.dataset.exercise);
    if (knownCard) card.replaceWith(knownCard);
    else {
      cardsByName.set(card.dataset.exercise, card);
      observer.observe(card);
    }
  }
  showBasketState();
}

function showBasketState() {
  const { sheet, names } = getBasket(), addedNames = JSON.parse(names);
  for (const card of cardsByName.values()) {
    const count = addedNames.filter((name) => name === card.dataset.exercise).length, badge = card.querySelector("[data-added]");
    Object.assign(badge, { hidden: !count, textContent: badge.dataset.added + (count > 1 ? ` × ${count}` : "") });
  }
  for (const link of document.querySelectorAll("[data-with-sheet]")) {
    const url = new URL(link.href);
    sheet ? url.searchParams.set("sheet", sheet) : url.searchParams.delete("sheet");
    link.href = url;
  }
}

async function searchExercises() {
  setQueryParameters(new FormData(searchForm));
  searchController?.abort();
  searchController = new AbortController();
  try {
    const response = await sendRequest(location.href, { signal: searchController.signal });
    const freshPage = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const id of ["results", "result-count"]) document.getElementById(id).replaceChildren(...freshPage.getElementById(id).childNodes);
    registerCards();
  } catch (error) {
    if (error.name !== "AbortError") document.getElementById("result-count").textContent = error.message;
  }
}

// In order, so that two quick additions go to the same new sheet.
function changeBasket(errorContainer, change) {
  errorContainer.querySelector(":scope > .form-error")?.remove();
  basketQueue = basketQueue.then(change).then(() => refreshPage()).catch((error) => showError(errorContainer, error));
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[type=button]"), card = button?.closest("[data-exercise]");
  if (!button) return;
  if (button.matches("[data-add]") && event.detail < 2) {
    changeBasket(card, async () => {
      const { sheet } = await postJson("/teacher/library/add", { name: card.dataset.exercise, sheet: getBasket().sheet });
      setQueryParameters([["sheet", sheet]]);
    });
  } else if (button.matches("[data-remove]") && event.detail < 2) {
    const edit = { action: "remove", index: button.dataset.remove, order_revision: button.dataset.orderRevision };
    changeBasket(button.closest("aside"), () => postJson(`/teacher/sheet/edit?${new URLSearchParams({ name: getBasket().sheet })}`, edit));
  } else if (button.matches("[data-redraw]")) {
    card.dataset.variant = Number(card.dataset.variant ?? 1) + 1;
    loadPreview(card);
  } else if (button.matches("[data-key], [data-expand]")) {
    button.ariaPressed = button.ariaPressed !== "true";
    if (button.matches("[data-key]")) loadPreview(card);
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-sheet-choice]")) changeBasket(target.closest("aside"), () => setQueryParameters([["sheet", target.value]]));
});
document.addEventListener("page-refreshed", showBasketState);
searchForm?.addEventListener("submit", (event) => event.preventDefault());
searchForm?.addEventListener("input", () => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(searchExercises, SEARCH_DELAY_MS);
});
registerCards();
