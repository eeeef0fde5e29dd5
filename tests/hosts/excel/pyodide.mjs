// node pyodide.mjs PYODIDE_MODULE SCRIPT WHEEL... < input: prints what the script's run(input) returns.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [module, script, ...wheels] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(module));
const pyodide = await loadPyodide({ stdout: console.error });
await pyodide.loadPackage(wheels, { messageCallback() {} });
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  console.log(pyodide.globals.get("run")(readFileSync(0, "utf8")));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
