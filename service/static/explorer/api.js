// Addresses are relative, so that the page also works below a proxy's path.

export function address(route, parameters) {
  return new URL(`v1/${route}?${new URLSearchParams(parameters)}`, document.baseURI).href;
}

export async function ask(route, parameters, signal) {
  const response = await fetch(address(route, parameters), { signal });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

/** The parameters that name the position of an answer. */
export function naming({ position, board, connect, first_player }) {
  return {
    position,
    board,
    ...(connect !== 4 && { connect }),
    ...(first_player !== "red" && { first_player }),
  };
}

export function movesOf({ position, board }) {
  const parted = Number.parseInt(board) >= 10;
  return position ? position.split(parted ? "," : "").map(Number) : [];
}

export function valueInWords({ outcome, exact, plies_to_end, min_score, max_score }) {
  if (outcome === "draw") return "draw";
  if (exact) return `${outcome} in ${Math.ceil(plies_to_end / 2)}`;
  const bounds = `${min_score} to ${max_score}`;
  return outcome === "unknown" ? bounds : `${outcome}, ${bounds}`;
}
