// The kept patterns, as one table in the browser's storage.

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
