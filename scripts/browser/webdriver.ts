import { setTimeout as sleep } from 'node:timers/promises';

/** The little of the W3C WebDriver protocol that running a script in a page takes. */
export interface WebDriverSession {
  /** The browser's name and version. */
  readonly browser: string;
  goto(url: string): Promise<void>;
  /** Evaluates a JavaScript expression in the page and awaits its result. */
  evaluate<T>(expression: string): Promise<T>;
  close(): Promise<void>;
}

const DRIVER_START_MS = 20_000;
const SCRIPT_TIMEOUT_MS = 280_000;

async function send<T>(method: string, url: string, body?: object): Promise<T> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

async function waitForDriver(driverUrl: string): Promise<void> {
  const deadline = Date.now() + DRIVER_START_MS;
  for (;;) {
    try {
      return await send('GET', `${driverUrl}/status`);
    } catch (cause) {
      if (Date.now() > deadline) throw new Error(`No WebDriver answered at ${driverUrl}.`, { cause });
      await sleep(100);
    }
  }
}

/** Opens the driver's default browser, waiting for a driver that has only just been started. */
export async function openSession(driverUrl: string): Promise<WebDriverSession> {
  await waitForDriver(driverUrl);
  const { sessionId, capabilities } = await send<{ sessionId: string; capabilities: Record<string, string> }>(
    'POST',
    `${driverUrl}/session`,
    { capabilities: { alwaysMatch: { timeouts: { script: SCRIPT_TIMEOUT_MS } } } },
  );
  const session = `${driverUrl}/session/${sessionId}`;
  return {
    browser: `${capabilities.browserName} ${capabilities.browserVersion}`,
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => send('DELETE', session),
  };
}
