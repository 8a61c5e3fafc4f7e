// Starts Python on the first message, then answers each with [what the last example printed, "done" or "error"].
let started;

async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

async function start(pyodideUrl) {
  const { loadPyodide } = await import(`${pyodideUrl}pyodide.mjs`);
  const python = await loadPyodide({ indexURL: pyodideUrl });
  python.unpackArchive(await (await download("refml.whl")).arrayBuffer(), "zip");
  python.runPython(await (await download("console.py")).text());
  return python.globals.get("run");
}

onmessage = async ({ data: { pyodideUrl, codes } }) => {
  try {
    const run = await (started ??= start(pyodideUrl));
    postMessage(JSON.parse(run(JSON.stringify(codes))));
  } catch (error) {
    postMessage([`Python stopped: ${error.message}`, "broken"]);
  }
};
