// A server with more to offer answers for this module with one of its own, which adds its tabs.
export {};
