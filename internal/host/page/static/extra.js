// The site, or a server with more to offer, has its own version of this module, which adds its tabs.
export {};
