// What WordPress gives the block's script, as far as it is used.

type WordPressComponent = string | ((props: never) => unknown);

declare const wp: {
  element: {
    createElement(type: WordPressComponent, props?: object | null, ...children: unknown[]): unknown;
    useEffect(effect: () => void, reasons: unknown[]): void;
    useRef<Value>(value: Value): { current: Value };
    useState<Value>(value: Value): [Value, (value: Value) => void];
  };
  blocks: {
    registerBlockType(name: string, block: object): void;
    createBlock(name: string, attributes: object): unknown;
    rawHandler(given: { HTML: string }): unknown[];
  };
  blockEditor: { InspectorControls: WordPressComponent; useBlockProps(): object };
  components: Record<"Button" | "PanelBody" | "SelectControl" | "TextControl" | "ToggleControl", WordPressComponent>;
  data: { dispatch(store: string): { __unstableMarkLastChangeAsPersistent?: () => void } };
};

/** From game-of-life.php: the addresses of the widget and the app, and the words in the user's language. */
declare const gameOfLifeBlock: { script: string; app: string; texts: Record<string, string> };
