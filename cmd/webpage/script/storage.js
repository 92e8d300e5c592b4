// The browser's storage: the kept patterns as one table, and the finds of the lab's quiz.

const storageKey = "owari/kept-patterns.csv";

function loadTable() {
  try {
    return localStorage.getItem(storageKey) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} table @returns {boolean} whether it was stored */
function storeTable(table) {
  try {
    localStorage.setItem(storageKey, table);
  } catch {
    return false;
  }
  offerTable();
  return true;
}

const findsKey = "owari/finds";
/** @type {string | null} the finds, if the browser would not store them */
let unstoredFinds = null;

function loadFinds() {
  try {
    return unstoredFinds ?? localStorage.getItem(findsKey) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} finds */
function storeFinds(finds) {
  try {
    localStorage.setItem(findsKey, finds);
  } catch {
    unstoredFinds = finds;
  }
}

function offerTable() {
  byId("download").hidden = loadTable() === "";
}

function listenToStorage() {
  byId("download").addEventListener("click", () => {
    dialogById("sheet").close();
    saveFile(new Blob([loadTable()], { type: "text/csv" }), "kept-patterns.csv");
  });
  addEventListener("storage", offerTable);
  offerTable();
}
