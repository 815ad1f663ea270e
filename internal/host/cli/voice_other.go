//go:build !windows

package cli

// systemLanguage has nothing to add to the environment here.
func systemLanguage() string { return "" }
