//go:build !amd64 || purego

package arcade

func count(name string) (presses int, ok bool) { return countPortable(name) }

func shortLines(string, []int) (names, bytes int) { return 0, 0 }
