// Says how the tests and the benchmark start Chromium. `./dev` finds it and sets CHROMIUM.

export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
