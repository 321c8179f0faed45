// Declares the globals that WordPress gives the block's script, as far as it uses them.

type WordPressComponent = string | ((props: never) => unknown);

declare const wp: {
  element: {
    createElement(type: WordPressComponent, props?: object | null, ...children: unknown[]): unknown;
    useEffect(effect: () => void, dependencies: unknown[]): void;
    useRef<Value>(value: Value): { current: Value };
    useState<Value>(value: Value): [Value, (value: Value) => void];
  };
  blocks: {
    registerBlockType(name: string, block: object): void;
    createBlock(name: string, attributes: object): unknown;
    rawHandler(options: { HTML: string }): unknown[];
  };
  blockEditor: { InspectorControls: WordPressComponent; useBlockProps(): object };
  components: Record<"Button" | "PanelBody" | "SelectControl" | "TextControl" | "ToggleControl", WordPressComponent>;
  data: { dispatch(store: string): { __unstableMarkLastChangeAsPersistent?: () => void } };
};

/** game-of-life.php defines this: the URLs of the element's script and of the app, and the messages by id. */
declare const gameOfLifeBlock: { script: string; app: string; texts: Record<string, string> };
