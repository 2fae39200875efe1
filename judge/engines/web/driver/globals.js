/* eslint-disable no-unused-vars, no-redeclare */

// The driver's files share one scope. These are the browser's own, since games declare a Map or an Event of theirs.
const { Array, Date, JSON, Map, Math, Number, Object, Promise, Proxy, Reflect, Set, Symbol, WeakMap, WeakSet } = window;
const { Animation, AnimationEvent, AnimationPlaybackEvent, TransitionEvent, Document, DOMRect, Path2D, URL } = window;
const { Event, KeyboardEvent, MessageEvent, MouseEvent, PointerEvent, reportError, structuredClone } = window;
