import { type CancellationToken, CancellationTokenSource, ProgressLocation, window } from "vscode";

/** VS Code drops a fourth pop-up within 0.8 s, and that could be the one with the result. */
const QUIET_MILLISECONDS = 1000;

export type Report = (message: string, percent: number | undefined) => void;

/** Runs a job. If it takes a while, a notification shows its progress and a Cancel button. */
export async function withProgress<T>(
  title: string,
  job: (report: Report, cancellation: CancellationToken) => Promise<T>,
): Promise<T> {
  const cancellation = new CancellationTokenSource();
  let report: Report = () => {};
  const result = job((message, percent) => report(message, percent), cancellation.token);
  const options = { title, location: ProgressLocation.Notification, cancellable: true };
  const timer = setTimeout(() => {
    void window.withProgress(options, (progress, button) => {
      let shown = 0;
      report = (message, percent = shown) => {
        progress.report({ message, increment: percent - shown });
        shown = percent;
      };
      button.onCancellationRequested(() => cancellation.cancel());
      return Promise.allSettled([result]);
    });
  }, QUIET_MILLISECONDS);
  try {
    return await result;
  } finally {
    clearTimeout(timer);
    cancellation.dispose();
  }
}
