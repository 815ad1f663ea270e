// Package bench measures joyspell against a baseline in the same run.
// bench/run runs it all, and docs/performance.md has the results.
package bench
