/** plotly.js, loaded from the plotly wheel. */
declare const Plotly: {
  react(element: HTMLElement, data: object[], layout: object, config: object): Promise<unknown>;
  relayout(element: HTMLElement, changes: object): Promise<unknown>;
  purge(element: HTMLElement): void;
  toImage(figure: object, options: { format: string; width: number; height: number; scale: number }): Promise<string>;
};

/** A Plotly specification, as Python wrote it. */
type Spec = Record<string, any>;
/** An element that Plotly has drawn in. */
type Plot = HTMLElement & { _fullLayout: Spec; on(event: string, handler: (detail: Spec) => void): void };
type Vector = number[];
/** A request to Python. */
type Action = { type: string } & Record<string, any>;
