import type { Disposable } from "vscode";

/** Runs an action once its triggers have paused. */
export class Debounced implements Disposable {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly milliseconds: number,
    private readonly action: () => void,
  ) {}

  readonly trigger = (): void => {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.action, this.milliseconds);
  };

  dispose(): void {
    clearTimeout(this.timer);
  }
}
