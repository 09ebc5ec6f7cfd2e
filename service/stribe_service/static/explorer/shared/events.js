// Server-sent events are read here. `EventSource` hides a refusal's text, and asks again at the end.

/** Yield the `name` and the JSON `data` of each event in a response's body. */
export async function* eventsOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (unfinished + chunk.value).split("\n\n");
    unfinished = events.pop();
    for (const event of events) {
      const data = event.match(/^data: (.*)/m)?.[1];
      if (data) yield { name: event.match(/^event: (.*)/m)?.[1], data: JSON.parse(data) };
    }
  }
}
